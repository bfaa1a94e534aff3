// Draws a chart as a PNG. Import this only when a chart is asked for: the libraries are slow to load.
import { createRequire } from "node:module";
import {
  BarController,
  BarElement,
  Chart,
  type ChartDataset,
  type ChartItem,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  type Plugin,
  PointElement,
  Title,
} from "chart.js";
import { clamp } from "../lists.ts";
import type { Chart as Spec } from "../reply/chart.ts";
import { clipped, grouped } from "../words.ts";

const require = createRequire(import.meta.url);
// The bundled font must be the only one, so that a chart looks the same on every host.
process.env.DISABLE_SYSTEM_FONTS_LOAD ??= "1";
const { createCanvas, GlobalFonts } = require("@napi-rs/canvas") as typeof import("@napi-rs/canvas");

const FONT = "DejaVu Sans";
// A phone shows the picture at about half this width, so the type is large.
const [WIDTH, HEIGHT, TYPE_SIZE] = [720, 450, 22];
// An opaque dark panel reads the same in Discord's dark and light themes.
const [PANEL, INK, GRID, MARK] = ["#23252b", "#f2f3f5", "#41444d", "#ffc53d"];
/** Dashes tell the curves apart without their colors. */
const STROKES = [
  { borderColor: "#7aa2ff", borderDash: [] },
  { borderColor: "#5fd4a0", borderDash: [14, 8] },
  { borderColor: "#f28fb1", borderDash: [4, 7] },
];

GlobalFonts.registerFromPath(require.resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf"), FONT);
Chart.register(BarController, BarElement, LineController, LineElement, PointElement, LinearScale, Title, Legend);
Object.assign(Chart.defaults.font, { family: FONT, size: TYPE_SIZE });
Chart.defaults.color = INK;

// One for all charts: its pixels are freed only by some later garbage collection.
const canvas = createCanvas(WIDTH, HEIGHT);

function decorations({ kind, mark }: Spec): Plugin {
  return {
    id: "decorations",
    beforeDraw({ ctx }) {
      ctx.fillStyle = PANEL;
      ctx.fillRect(0, 0, WIDTH, HEIGHT);
    },
    afterDraw({ ctx, scales, chartArea }) {
      if (!mark || !scales.x || !scales.y) return;
      const [x, y] = [scales.x.getPixelForValue(mark.x), scales.y.getPixelForValue(100 * mark.y)];
      ctx.fillStyle = MARK;
      ctx.fillRect(x - 1.5, y, 3, chartArea.bottom - y);
      ctx.beginPath();
      ctx.arc(x, y, 9, 0, 2 * Math.PI);
      ctx.fill();
      ctx.font = `${TYPE_SIZE}px "${FONT}"`;
      const width = ctx.measureText(mark.label).width + 16;
      const left = x + 16 + width > chartArea.right ? x - 16 - width : x + 16;
      // Clear of the data: above a bar, below a rising curve.
      const top = clamp(kind === "bars" ? y - 44 : y + 10, chartArea.top, chartArea.bottom - 40);
      ctx.fillRect(left, top, width, 34);
      ctx.fillStyle = PANEL;
      ctx.textAlign = "left";
      ctx.textBaseline = "middle";
      ctx.fillText(mark.label, left + 8, top + 18);
    },
  };
}

function datasetsOf({ kind, series }: Spec): ChartDataset<"bar" | "line">[] {
  return series.map(({ name, points }, i) => {
    const data = points.map(({ x, y }) => ({ x, y: 100 * y }));
    if (kind === "curves") return { type: "line", label: name, data, borderWidth: 4, pointRadius: 0, ...STROKES[i] };
    return { type: "bar", label: name, data, backgroundColor: STROKES[0]?.borderColor, categoryPercentage: 1 };
  });
}

/** With room for half a bar at each end. Left to itself, the library counts its ticks from the first bar. */
function reachOf({ kind, series }: Spec): { min: number; max: number } {
  const places = series.flatMap(({ points }) => points.map(({ x }) => x));
  const [first = 0, second = first + 1] = places;
  const margin = kind === "bars" ? (second - first) / 2 : 0;
  return { min: Math.min(...places) - margin, max: Math.max(...places) + margin };
}

export function draw(spec: Spec): Uint8Array {
  const { kind, title, xLabel, yLabel, series } = spec;
  const axis = (text: string) =>
    ({ type: "linear", title: { display: true, text }, grid: { color: GRID, offset: false } }) as const;
  const chart = new Chart(canvas as unknown as ChartItem, {
    type: "bar",
    data: { datasets: datasetsOf(spec) },
    options: {
      animation: false,
      responsive: false,
      layout: { padding: { left: 10, right: 34, bottom: 8 } },
      plugins: {
        title: {
          display: true,
          text: clipped(title, 52),
          font: { size: TYPE_SIZE + 2, weight: "normal" },
          padding: 16,
        },
        legend: { display: series.length > 1, labels: { boxHeight: 0, font: { size: TYPE_SIZE - 2 } } },
      },
      scales: {
        x: {
          ...axis(xLabel),
          offset: false,
          ...reachOf(spec),
          ticks: {
            maxTicksLimit: 7,
            maxRotation: 0,
            precision: 0,
            includeBounds: false,
            callback: (n) => grouped(Number(n)),
          },
        },
        y: {
          ...axis(yLabel),
          min: 0,
          max: kind === "curves" ? 100 : undefined,
          ticks: { maxTicksLimit: 6, callback: (n) => `${Number(Number(n).toPrecision(3))}%` },
        },
      },
    },
    plugins: [decorations(spec)],
  });
  const png = canvas.toBuffer("image/png");
  chart.destroy();
  return png;
}
