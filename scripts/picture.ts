// Renders the bot's real Discord payloads in Chromium, at phone width.
// `npm run picture` redraws the README's picture; `npm run picture -- out.png "/roll 2d6" ...` shows other replies.
// "compare /roll 2d6" shows what the button Compare games gives. "spoiler /roll 2d6" shows the reply behind bars, and
// "revealed /roll 2d6" after a tap on them.
import { execFileSync } from "node:child_process";
import { build } from "esbuild";
import { Marked } from "marked";
import { chromium } from "playwright-core";
import { Pythia } from "../src/app/pythia.ts";
import { messageOf } from "../src/discord/message.ts";

const PHONE = 412;
const PER_COLUMN = 3;
const README = [
  "/sacrifice difficulty:12 alignment:chaotic",
  "/pray safe since:400",
  "/ask does Elbereth work on a minotaur",
].map((line) => [PHONE, [line]]);
const BUTTON_STYLES = { 1: "primary", 2: "secondary", 5: "secondary" };
const AVATAR = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40"><path d="M0 0h40v40H0z" fill="#5865f2"/><text x="20" y="28" font-size="24" text-anchor="middle" fill="#fff">@</text></svg>',
)}`;

const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const marked = new Marked({
  renderer: { codespan: ({ text }) => `<discord-code embed>${escaped(text)}</discord-code>` },
});

/** Discord ends a quote with its line, where other Markdown runs on. */
const html = (markdown) =>
  markdown
    .split("\n")
    .map((line) =>
      line.startsWith("> ")
        ? `<discord-quote>${marked.parseInline(line.slice(2))}</discord-quote>`
        : `<div>${marked.parseInline(line) || "&nbsp;"}</div>`,
    )
    .join("");

const textHtml = (markdown, isRevealed) =>
  markdown.startsWith("||")
    ? `<div style="border-radius:4px;background:${isRevealed ? "#ffffff1a" : "#1e1f22"}"><div style="opacity:${Number(isRevealed)}">${html(markdown.slice(2, -2))}</div></div>`
    : html(markdown);

const fieldHtml = ({ name, value }) =>
  `<discord-embed-field field-title="${escaped(name)}">${html(value)}</discord-embed-field>`;

const embedHtml = ({ title = "", url = "", description = "", color, fields, footer }, isRevealed) =>
  `<discord-embed slot="embeds" embed-title="${escaped(title)}" url="${escaped(url)}" color="#${color.toString(16).padStart(6, "0")}">
    <discord-embed-description slot="description">${textHtml(description, isRevealed)}</discord-embed-description>
    <discord-embed-fields slot="fields">${fields.map(fieldHtml).join("")}</discord-embed-fields>
    ${footer ? `<discord-embed-footer slot="footer">${escaped(footer.text).replaceAll("\n", "<br>")}</discord-embed-footer>` : ""}
  </discord-embed>`;

const controlHtml = ({ label, placeholder, style, url }) =>
  placeholder
    ? `<discord-string-select-menu placeholder="${escaped(placeholder)}"></discord-string-select-menu>`
    : `<discord-button type="${BUTTON_STYLES[style]}" ${url ? `url="${escaped(url)}"` : ""}>${escaped(label)}</discord-button>`;

const rowHtml = ({ components }) => `<discord-action-row>${components.map(controlHtml).join("")}</discord-action-row>`;

const messageHtml = (line, { embeds, components }) =>
  `<discord-message author="Pythia" avatar="${AVATAR}" bot timestamp="Today">
    <code>${escaped(line)}</code>${embeds.map((embed) => embedHtml(embed, line.startsWith("revealed "))).join("")}
    <discord-attachments slot="components">${components.map(rowHtml).join("")}</discord-attachments>
  </discord-message>`;

const [path = "docs/replies.png", ...given] = process.argv.slice(2);
const pythia = new Pythia();

async function messageFor(line) {
  const [, how, typed] = /^(?:(compare|spoiler|revealed) )?(.*)/.exec(line);
  const reply = await pythia.line(typed, { verb: how === "compare" ? "compare" : "ask" });
  return messageOf({ ...reply, spoiler: how === "spoiler" || how === "revealed" }, { owner: "1" });
}

async function columnHtml([width, lines]) {
  const messages = await Promise.all(lines.map(async (line) => messageHtml(line, await messageFor(line))));
  return `<discord-messages style="width:${width}px">${messages.join("")}</discord-messages>`;
}

const layout = given.length
  ? given.flatMap((_, i) => (i % PER_COLUMN ? [] : [[PHONE, given.slice(i, i + PER_COLUMN)]]))
  : README;
const columns = await Promise.all(layout.map(columnHtml));
const { outputFiles } = await build({ entryPoints: ["@skyra/discord-components-core"], bundle: true, write: false });

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});
try {
  const page = await browser.newPage({ offline: true });
  await page.setContent(
    `<main style="display:flex;gap:4px;width:max-content;background:#1e1f22">${columns.join("")}</main>`,
  );
  await page.addScriptTag({ content: outputFiles[0].text });
  // The components keep room for a thumbnail even when there is none, which Discord does not.
  await page.locator(".discord-embed-grid").evaluateAll((grids) => {
    for (const grid of grids) grid.style.gridTemplateColumns = "auto 0";
  });
  await page.locator("main").screenshot({ path });
} finally {
  await browser.close();
}
