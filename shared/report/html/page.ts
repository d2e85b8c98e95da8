// The report's frame and its style sheet. It loads nothing and runs nothing.
import { type Content, html, Markup } from './markup';

const STYLE = new Markup(`
@page { size: A4; margin: 14mm 14mm 16mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt sans-serif; color: #667085; } }
:root { --ink: #1d2433; --soft: #667085; --rule: #dfe3ea; --wash: #f4f6f9; --error: #c62828; --warning: #a15c00; --good: #1b7a46; }
* { box-sizing: border-box; print-color-adjust: exact; }
body { max-width: 182mm; margin: 0 auto; background: #fff; color: var(--ink);
  font: 9.5pt/1.4 Inter, "Segoe UI", Helvetica, Arial, sans-serif; font-variant-numeric: tabular-nums; }
@media screen { body { max-width: 900px; padding: 32px 20px; font-size: 14px; } }
header { border-bottom: 2px solid var(--ink); padding-bottom: .8em; }
header p { margin: 0; color: var(--soft); }
h1 { margin: 0; font-size: 2.4em; line-height: 1.2; letter-spacing: -.02em; overflow-wrap: anywhere; }
h2 { margin: 1.5em 0 .5em; font-size: 1.2em; break-after: avoid; }
h3 { margin: 0 0 .3em; font-size: 1em; }
h3 small { display: block; color: var(--soft); font-size: .85em; font-weight: 400; }
section, figure, tr { break-inside: avoid; }
figure { margin: .4em 0 0; }
figcaption { font-size: .85em; font-weight: 600; }
svg { display: block; width: 100%; }
svg text { font-size: 9px; fill: var(--soft); }
svg .badge text { fill: #fff; font-weight: 700; font-size: 8px; }
svg .bar-of-train text { fill: #fff; font-weight: 600; }
svg .bar-of-train.faint text { fill: var(--ink); font-weight: 400; }
svg .bar-of-train.striped text { stroke: var(--ink); stroke-width: 3px; stroke-linejoin: round; paint-order: stroke; }
.note { margin: .5em 0; color: var(--soft); font-size: .85em; }
.verdict { margin: 1em 0; padding: .6em .9em; border-left: 4px solid; background: var(--wash); font-weight: 600; }
.soft { color: var(--soft); }
.error, .fail { color: var(--error); } .warning, .unjudged { color: var(--warning); } .pass { color: var(--good); }
.tiles { display: grid; grid-template-columns: repeat(5, 1fr); gap: .7em 1em; margin: 1em 0; }
.tiles dt { color: var(--soft); font-size: .85em; }
.tiles dd { margin: 0; font-size: 1.3em; font-weight: 600; overflow-wrap: anywhere; }
.thirds { display: grid; grid-template-columns: repeat(3, 1fr); gap: .6em 1.6em; }
.thirds > * { min-width: 0; }
.halves { display: grid; grid-template-columns: 1fr 1fr; align-items: end; gap: 0 1.6em; }
summary { font-size: .85em; cursor: pointer; }
@media print { details { display: none; } }
.cause { display: flex; justify-content: space-between; gap: .5em; font-size: .85em; margin-top: .25em; }
.bar { height: 4px; border-radius: 2px; background: #4b5a75; }
table { width: 100%; border-collapse: collapse; font-size: .85em; margin-bottom: .8em; }
th { color: var(--soft); font-weight: 600; vertical-align: top; border-bottom: 1px solid var(--ink); }
th small { display: block; font-weight: 400; }
td { border-bottom: 1px solid var(--rule); vertical-align: top; }
th, td { padding: .28em .45em; }
.text { text-align: left; overflow-wrap: break-word; max-width: 40em; }
.figure { text-align: right; white-space: nowrap; }
td small { display: block; color: var(--soft); font-size: 1em; }
`);

export function page(title: string, subtitle: string, body: Content): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Camelback report</title>
<style>${STYLE}</style>
</head>
<body>
<header><p>Camelback report</p><h1>${title}</h1><p>${subtitle}</p></header>
${body}
</body>
</html>
`.source;
}
