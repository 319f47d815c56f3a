/** Checks what an application's owner has set in the Developer Portal. */

import {
  type APIApplication,
  ApplicationIntegrationType,
  OAuth2Scopes,
  PermissionsBitField,
  type PermissionsString,
} from "discord.js";
import { joined, present, say, type Text } from "../engine/text.ts";

/** Games need none of these. Game channels, the daily's card and threads do. */
export const PERMISSIONS: readonly PermissionsString[] = [
  "ViewChannel",
  "SendMessages",
  "AttachFiles",
  "ReadMessageHistory",
  "CreatePublicThreads",
  "SendMessagesInThreads",
];

/** With an endpoint, Discord sends no interaction to the gateway. */
export function gatewayConfigError({ interactions_endpoint_url }: APIApplication): Text | undefined {
  return interactions_endpoint_url ? say("portal-endpoint") : undefined;
}

/** Commands that list a kind of install are refused unless the portal allows it. */
export function whyNotInstallable({ integration_types_config: allowed }: APIApplication): Text | undefined {
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  return allowed?.[GuildInstall] && allowed[UserInstall] ? undefined : say("portal-installs");
}

/** Lists what is set wrongly in the portal, and how to fix each fault. */
export function portalFaults(application: APIApplication): Text[] {
  const { integration_types_config, install_params, custom_install_url, bot_require_code_grant } = application;
  const link =
    integration_types_config?.[ApplicationIntegrationType.GuildInstall]?.oauth2_install_params ?? install_params;
  const lacking = new PermissionsBitField(BigInt(link?.permissions ?? 0)).missing([...PERMISSIONS]);
  const names = joined(
    "and",
    lacking.map((name) => name.replace(/\B[A-Z]/g, " $&")),
  );
  const linkFault = link?.scopes.includes(OAuth2Scopes.Bot)
    ? lacking.length > 0 && say("portal-link-permissions", { names })
    : say("portal-link-scope");
  return present([
    gatewayConfigError(application),
    whyNotInstallable(application),
    !custom_install_url && linkFault,
    bot_require_code_grant && say("portal-code-grant"),
  ]);
}
