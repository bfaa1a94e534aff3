export const BAD_TOKEN =
  "Discord refused DISCORD_TOKEN. Reset the token on the developer portal's Bot page and set the new one.";
