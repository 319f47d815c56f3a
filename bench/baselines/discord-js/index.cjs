// The bot's own copy, so that a baseline is never measured on another version.
module.exports = require("../../../node_modules/discord.js");
