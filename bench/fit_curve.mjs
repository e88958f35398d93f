// Times npm's fit-curve on the first ring of a JSON list, and prints what the measure program would.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";

/** @typedef {[number, number]} Point */

const [packages, error, file] = process.argv.slice(2);
/** @type {(points: Point[], squaredError: number) => Point[][]} */
const fitCurve = createRequire(`${packages}/`)("fit-curve");
/** @type {Point[]} */
const ring = JSON.parse(readFileSync(file, "utf8"))[0];

const fit = () => fitCurve(ring, Number(error) ** 2);
const controls = fit().flat(); // This also warms up the compiler.
const start = process.cpuUsage();
fit();
const { user, system } = process.cpuUsage(start);

const area = controls.reduce((sum, [x, y], i) => {
    const [nextX, nextY] = controls[(i + 1) % controls.length];
    return sum + (x * nextY - y * nextX) / 2;
}, 0);
process.stdout.write(JSON.stringify({ seconds: [(user + system) / 1e6], area }));
