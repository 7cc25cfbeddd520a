// The paired difference between two runs, as stats.Paired and stats.PairedLoss have it. A test holds it to them.

const isLoss = (metric) => metric === "log_loss";
const sum = (values) => values.reduce((total, value) => total + value, 0);

// paired returns null if the sample has nothing that the metric counts. One cluster gives no interval.
function paired(base, changed, sample, metric) {
  const scoreOf = (run, id) => run.record.tasks[id].scores[metric];
  const over = (measure) => sample.clusters.map((ids) => sum(ids.map(measure)));
  const allSizes = over((id) => scoreOf(base, id)[1]);
  const counted = (values) => values.filter((_, i) => allSizes[i] > 0);
  const sizes = counted(allSizes), size = sum(sizes), g = sizes.length;
  if (g === 0) return null;
  const sums = counted(over((id) => scoreOf(changed, id)[0] - scoreOf(base, id)[0])), value = sum(sums) / size;
  const meanOf = (run) => sum(over((id) => scoreOf(run, id)[0])) / size;
  const p = signFlip(sums, metric, Object.values(base.record.tasks)[0].endings.length);
  const result = { base: meanOf(base), changed: meanOf(changed), value, p };
  const tested = (low, high) => (p < 0.05 ? { ...result, low, high } : { ...result, low: Math.min(low, 0), high: Math.max(high, 0) });
  if (g < 2) return result;

  const squares = sum(sums.map((part, i) => (part - value * sizes[i]) ** 2));
  const { t, least } = sample.margins[metric], reach = squares < 1e-18 ? 0 : t * Math.sqrt(g / (g - 1) * squares / (size * size));
  if (isLoss(metric)) return tested(value - reach, value + reach);
  const same = value === 0 && base.record.sameness !== "" && base.record.sameness === changed.record.sameness;
  const half = same ? 0 : Math.max(reach, least);
  return tested(Math.max(-1, value - half), Math.min(1, value + half));
}

// signFlip is the p of the exact test on the clusters' differences.
function signFlip(sums, metric, orders) {
  const spread = sum(sums.map(Math.abs));
  const whole = (part) => (isLoss(metric) ? part / spread * Math.max(4000, 8 * sums.length) : part * orders);
  const weights = (sign) => sums.filter((part) => sign * part > 0).map((part) => Math.round(whole(sign * part)));
  const chance = new Float64Array(Math.min(sum(weights(1)), sum(weights(-1))) + 1);
  chance[0] = 1;
  for (const n of [...weights(1), ...weights(-1)].filter(Boolean)) {
    for (let weight = chance.length - 1; weight >= 0; weight--) {
      chance[weight] = (chance[weight] + (weight >= n ? chance[weight - n] : 0)) / 2;
    }
  }
  return Math.min(1, 2 * sum(chance));
}

// fixed rounds as the terminal does, where a value that lies just half way goes to the even digit.
function fixed(value, places) {
  const halfWay = Number.isInteger(value * 2 ** (places + 1)) && !Number.isInteger(value * 2 ** places);
  if (!halfWay) return value.toFixed(places);
  return (2 * Math.round(value * 10 ** places / 2) / 10 ** places).toFixed(places);
}

const scoreText = (value, metric) => (isLoss(metric) ? fixed(value, 3) : `${fixed(100 * value, 1)}%`);
const pText = (p) => (p < 0.001 ? "p<0.001" : `p=${fixed(p, 3)}`);

function changeText(value, metric) {
  const size = isLoss(metric) ? fixed(Math.abs(value), 3) : fixed(Math.abs(100 * value), 1);
  return size === "0.0" ? size : `${value < 0 ? "-" : "+"}${size}`;
}
