// Writes the page, and the interpreter that ../build.go has compiled.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const [folder, module, goRoot, contents] = process.argv.slice(2);
const { course, lessons } = JSON.parse(readFileSync(contents, "utf8"));

// It is compressed here, since not every host would. A name in .gz would make some hosts unpack it on the way, and others not.
const interpreterFile = "gridlisp.bin";
writeFileSync(join(folder, interpreterFile), gzipSync(readFileSync(module), { level: 9 }));

/** An address that changes with the file, so that no cache mixes two releases. */
function addressOf(name) {
  const hash = createHash("sha256").update(readFileSync(join(folder, name)));
  return `${name}?v=${hash.digest("hex").slice(0, 12)}`;
}

const root = "../../../examples";
const examples = readdirSync(root, { recursive: true })
  .map((name) => name.replaceAll(sep, "/"))
  .filter((name) => statSync(join(root, name)).isFile() && !/\.go$|^(lessons|course)\//.test(name))
  .sort((a, b) => a.includes("/") - b.includes("/") || a.localeCompare(b, "en"))
  .map((name) => [`examples/${name}`, readFileSync(join(root, name), "utf8")]);

const common = { outdir: folder, bundle: true, minify: true, target: "es2022", metafile: true };
const worker = await build({
  ...common,
  entryPoints: ["src/worker.ts"],
  alias: { "go-runtime": join(goRoot, "lib/wasm/wasm_exec.js") },
});
const main = await build({
  ...common,
  entryPoints: ["src/main.ts", "src/style.css"],
  define: {
    SHIPPED: JSON.stringify(Object.fromEntries(examples)),
    COURSE: JSON.stringify(course),
    LESSONS: JSON.stringify(lessons),
    WORKER: JSON.stringify(addressOf("worker.js")),
    INTERPRETER: JSON.stringify(addressOf(interpreterFile)),
    INTERPRETER_BYTES: String(readFileSync(join(folder, interpreterFile)).length),
  },
});
const page = readFileSync("index.html", "utf8").replace(/main\.js|style\.css/g, addressOf);
writeFileSync(join(folder, "index.html"), page);
copyFileSync("icon.svg", join(folder, "icon.svg"));

const inputs = [worker, main].flatMap(({ metafile }) => Object.keys(metafile.inputs));
const packages = inputs.flatMap((path) => path.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
const notices = execFileSync("go", ["run", "../../notices", "js/wasm", "../wasm", ...new Set(packages)]);
writeFileSync(join(folder, "licences.txt"), notices);
