interface ErrorSpec {
  status: number;
  code: number;
  message: string;
  /** A correct bot never meets this error; the others come from the state of the world. */
  botsFault?: true;
}

const errors = {
  unauthorized: { status: 401, code: 0, message: "401: Unauthorized" },
  unknownRoute: { status: 404, code: 0, message: "404: Not Found", botsFault: true },
  rateLimited: { status: 429, code: 0, message: "You are being rate limited.", botsFault: true },
  serverError: { status: 500, code: 0, message: "500: Internal Server Error" },
  badGateway: { status: 502, code: 0, message: "502: Bad Gateway" },
  unavailable: { status: 503, code: 0, message: "503: Service Unavailable" },
  unknownApplication: { status: 404, code: 10002, message: "Unknown Application", botsFault: true },
  unknownChannel: { status: 404, code: 10003, message: "Unknown Channel" },
  unknownMember: { status: 404, code: 10007, message: "Unknown Member" },
  unknownMessage: { status: 404, code: 10008, message: "Unknown Message" },
  unknownRole: { status: 404, code: 10011, message: "Unknown Role" },
  unknownUser: { status: 404, code: 10013, message: "Unknown User" },
  unknownWebhook: { status: 404, code: 10015, message: "Unknown Webhook", botsFault: true },
  unknownInteraction: { status: 404, code: 10062, message: "Unknown interaction", botsFault: true },
  tooManyCommands: { status: 400, code: 30032, message: "Maximum number of commands reached", botsFault: true },
  tooManyCreations: { status: 400, code: 30034, message: "Too many command creations today", botsFault: true },
  tooManyOldEdits: { status: 429, code: 30046, message: "Too many edits to messages older than 1 hour" },
  tooLarge: { status: 413, code: 40005, message: "Request entity too large", botsFault: true },
  alreadyAnswered: { status: 400, code: 40060, message: "Interaction has already been acknowledged.", botsFault: true },
  tooManyFollowUps: { status: 400, code: 40094, message: "Maximum number of follow-ups reached", botsFault: true },
  missingAccess: { status: 403, code: 50001, message: "Missing Access" },
  notTheAuthor: { status: 403, code: 50005, message: "Cannot edit another user's message", botsFault: true },
  emptyMessage: { status: 400, code: 50006, message: "Cannot send an empty message", botsFault: true },
  notTextChannel: { status: 400, code: 50008, message: "Cannot send messages in a non-text channel", botsFault: true },
  missingPermissions: { status: 403, code: 50013, message: "Missing Permissions" },
  wrongChannelType: { status: 400, code: 50024, message: "Cannot do that on this channel type", botsFault: true },
  expiredToken: { status: 401, code: 50027, message: "Invalid Webhook Token", botsFault: true },
  invalidForm: { status: 400, code: 50035, message: "Invalid Form Body", botsFault: true },
  threadArchived: { status: 400, code: 50083, message: "Thread is archived" },
  invalidJson: { status: 400, code: 50109, message: "The request body contains invalid JSON.", botsFault: true },
  entryPointRemoved: {
    status: 400,
    code: 50240,
    message: "You cannot remove the Entry Point command",
    botsFault: true,
  },
  threadExists: { status: 400, code: 160004, message: "A thread has already been created for this message" },
  threadLocked: { status: 403, code: 160005, message: "Thread is locked" },
  blockedByAutoMod: { status: 400, code: 200000, message: "Message was blocked by automatic moderation" },
} satisfies Record<string, ErrorSpec>;

export type ErrorName = keyof typeof errors;

/** A request that Discord would refuse, with the status and body that it would answer. */
export class ApiError extends Error {
  readonly spec: ErrorSpec;
  readonly extra: Record<string, unknown>;

  constructor(name: ErrorName, detail?: string, extra: Record<string, unknown> = {}) {
    const spec: ErrorSpec = errors[name];
    super(`${spec.code || spec.status} ${spec.message}${detail ? ` (${detail})` : ""}`);
    this.spec = spec;
    this.extra = extra;
  }

  get body(): object {
    return { code: this.spec.code, message: this.spec.message, ...this.extra };
  }
}

/** Discord nests a field's complaint under the field's path. */
export function invalidForm(path: string, message: string): ApiError {
  const complaint: object = { _errors: [{ code: "INVALID", message }] };
  const nested = path.split(".").reduceRight((inner, key) => (key ? { [key]: inner } : inner), complaint);
  return new ApiError("invalidForm", path ? `${path}: ${message}` : message, { errors: nested });
}

export function rateLimited(seconds: number, global: boolean): ApiError {
  return new ApiError("rateLimited", undefined, { retry_after: seconds, global });
}
