// The baselines: `node bot.js durable` makes one durable insert and updates the pressed message,
// `durable BYTES` also sends a file of that size, and `snake` is discord-gamecord's.
import Sqlite from "better-sqlite3";
import { Client, Events, GatewayIntentBits } from "discord.js";
import { Snake } from "discord-gamecord";

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
const buttons = ["⬅️", "⬆️", "⬇️", "➡️"].map((name) => ({ type: 2, style: 1, custom_id: name, emoji: { name } }));

function openInsert() {
  const db = new Sqlite(process.env.WARREN_DB);
  db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE presses (id TEXT)");
  return db.prepare("INSERT INTO presses VALUES (?)");
}
const insert = process.argv[2] === "durable" ? openInsert() : undefined;

const picture = process.argv[3] && Buffer.alloc(Number(process.argv[3]));
const upload = () => (picture ? { files: [{ name: "board.png", attachment: picture }], attachments: [] } : {});

client.on(Events.InteractionCreate, async (interaction) => {
  insert?.run(interaction.id);
  if (process.argv[2] === "snake") {
    if (interaction.isChatInputCommand()) await new Snake({ message: interaction, isSlashGame: true }).startGame();
  } else if (interaction.isButton()) await interaction.update({ content: interaction.customId, ...upload() });
  else await interaction.reply({ content: "echo", components: [{ type: 1, components: buttons }] });
});
client.once(Events.ClientReady, () => console.log("The baseline is online"));
await client.login(process.env.DISCORD_TOKEN);
