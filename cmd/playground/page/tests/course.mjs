// Assignments, and a teacher's course. These tests build the command, and sites of their own.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { address, asVisitor, inTab, until } from "./harness.mjs";

const root = fileURLToPath(new URL("../../../..", import.meta.url));
const scratch = await mkdtemp(join(tmpdir(), "gridlisp-course"));
after(() => rm(scratch, { recursive: true }));
const go = async (...args) => (await promisify(execFile)("go", ["run", ...args], { cwd: root })).stdout;
const example = (name) => readFile(join(root, "examples", name), "utf8");
const write = (tab, text) => tab.page.locator("#editor .cm-content").fill(text);

/** Marks an answer in the page, and then its download with the command. It returns the scores, which must be the same. */
async function markBothWays(tab, assignment, text) {
  await write(tab, text);
  await tab.click("Clear");
  await tab.click("Mark");
  await tab.prints(/Marks: /);
  const lines = await tab.page.locator("#transcript > .string, :is(.failure, .entry) > strong").allTextContents();
  const file = join(scratch, "handed-in.lisp");
  await writeFile(file, await tab.downloaded(() => tab.click("Download answer")));
  const marks = JSON.parse(await go("./cmd/gridlisp", "grade", "--json", assignment, file));
  const line = (name, { score, max_score, status }) =>
    `${name}: ${score} of ${max_score}${status === "passed" ? " ✓" : ""}`;
  assert.deepEqual(lines, [...marks.tests.map((each) => line(each.name, each)), line("Marks", marks)]);
  return marks.tests.map(({ score }) => score).join(" ");
}

test(
  "the page's marks are the command's, for honest and cheating answers",
  inTab(async (tab) => {
    const assignment = "examples/assignment/assignment.lisp";
    await tab.menu("Files", "assignment/assignment.lisp");
    await tab.sees("#assignment", /worth 15 in all.*admissible \(2\) GUESS is never too high/s);
    await tab.click("Run");
    await tab.prints(/no function called GUESS.*Marks: 0 of 15$/s);
    await tab.click("Write your answer");
    await tab.sees("#name", "examples/assignment/assignment-answer.lisp");
    const handedIn = (name) => example(`assignment/handed-in/${name}.lisp`);
    const answers = [
      [await handedIn("partial"), "0 0 0 2 0 2 0"],
      [await handedIn("shortcut"), "0 0 0 0 0 0 0"],
      // The page has this file, but it is not handed in.
      ['(load "handed-in/complete/agent")', "0 0 0 0 0 0 0"],
      ["(defun check-guess () (check t)) (defun outcomes (n) '(:solved :solved :solved))", "0 0 0 0 0 0 0"],
      ["(defmacro check (&rest forms) t) (defun guess (state) 1000) (quit)", "0 0 0 0 0 0 0"],
      ["(defun guess (state) 0)\n(defun make-agent ()\n  (car 5))", "2 0 0 0 0 0 0"],
    ];
    // What has been defined at the prompt earns nothing.
    await tab.enter("(defun make-agent () (constantly :left))");
    for (const [text, scores] of answers) assert.equal(await markBothWays(tab, assignment, text), scores, text);
    await tab.click("Assignment");
    await tab.click("examples/assignment/assignment-answer.lisp:3:3");
    await tab.keys.type("here ");
    await tab.holds(/\n {2}here \(car 5\)/);
  }),
);

test(
  "a greedy or endless answer loses only its test, and Stop ends marking",
  inTab(async (tab) => {
    const text = `(deftest greedy (:points 1 :timeout 600) (check (hoard)))
      (deftest endless (:points 2 :timeout 1) (check (endless)))
      (deftest deep (:points 3 :timeout 600) (check (deep)))
      (deftest plain (:points 4 :timeout 600) "<b>bold</b>" (check (plain)))`;
    const assignment = join(scratch, "limits.lisp");
    await writeFile(assignment, text);
    await tab.open("limits.lisp", text);
    await tab.sees("#tasks", /<b>bold<\/b>/);
    await tab.click("Write your answer");
    const answer = `(defun hoard () (loop collect (make-string 1000000)))
      (defun endless () (loop)) (defun deep () (1+ (deep))) (defun plain () t)`;
    assert.equal(await markBothWays(tab, assignment, answer), "0 0 0 4");
    await tab.prints(/memory limit.*time limit of 1s.*five times as fast/s);

    await tab.page.getByLabel("Debug").check();
    await write(tab, "(defun hoard () (loop))");
    await tab.click("Mark");
    await tab.prints(/Marking limits-answer.lisp…$/);
    await tab.click("Stop");
    await tab.prints(/…Stopped\. Your definitions are kept\.$/);
    await tab.enter("(* 6 7)");
    await tab.prints(/42$/);
  }),
);

test("a course is done from an empty start, and the student's work outlasts its next version", () =>
  asVisitor({}, async (visit, context) => {
    const [folder, site] = [join(scratch, "course"), join(scratch, "site")];
    const publish = () => go("./cmd/playground", "-course", folder, "-o", site);
    const change = async (name, from, to) =>
      writeFile(join(folder, name), (await example(`course/${name}`)).replace(from, to));
    await cp(join(root, "examples/course"), folder, { recursive: true });
    await change("lessons/1-routes.lisp", "A route is a list", "<i>Routes</i>");
    await publish();
    await context.route(`${address}**`, (route) => {
      const name = new URL(route.request().url()).pathname.replace(/\/$/, "/index.html");
      route.fulfill({ path: join(site, basename(name)) });
    });

    const tab = await visit();
    await tab.sees("#name", "README.md");
    await tab.click("1. <i>Routes</i>");
    await tab.enter("'(:right :down)");
    await tab.enter("(defun pushes (route) (length route))");
    await tab.prints(/Lesson 2 of 2/);
    await tab.menu("Lessons", "ice/rinks.txt");
    await tab.says(/solved in 2 actions/);
    await tab.click("Restart");
    await tab.says(/solved in 2 actions/);
    await tab.tool("Wall");
    await tab.drag([2, 2]);
    await tab.holds(/\n# # {3}#\n/);
    await tab.menu("Lessons", "ice/homework.lisp");
    await tab.click("Write your answer");
    await tab.holds(/\(load "ice.lisp"\).*defun opposite/s);
    const assignment = join(folder, "ice/homework.lisp");
    const answer = `(load "ice.lisp")\n${await example("course/ice/solution.lisp")}`;
    assert.equal(await markBothWays(tab, assignment, answer), "1 3");
    // A copy of what the tests read changes no marks.
    await tab.enter(`(with-open-file (out "ice/starter.lisp" :direction :output :if-exists :supersede)
      (print '(defun goal-p (level state) state) out))`);
    await until(tab.names, (names) => names.includes("ice/starter.lisp"));

    await change("ice/homework.lisp", /$/, "(deftest added (:points 5) (check (eq (opposite :on) :off)))");
    await change("ice/rinks.txt", "First steps", "Renamed");
    await change("ice/ice.lisp", "The skater, S", "The new skater, S");
    await writeFile(join(folder, "lessons/0-new.lisp"), `'("New" (:ask "Give 1." :value 1 :answer "1"))`);
    await publish();
    await tab.reload();
    await tab.prints(/Solve \*rink\*/);
    await tab.holds(answer);
    await tab.sees("#worth", /worth 9/);
    await tab.sees("#lessons .done", "2. <i>Routes</i>");
    assert.equal(await markBothWays(tab, assignment, answer), "1 3 0");
    await tab.prints(/ice\/homework.lisp:\d+/);
    assert.doesNotMatch(await tab.text("#transcript"), /published/);
    await tab.menu("Lessons", "ice/rinks.txt (your copy)");
    await tab.holds(/First steps.*\n# # {3}#\n/s);
    await tab.menu("Lessons", "ice/ice.lisp");
    await tab.holds(/The new skater/);
    assert.doesNotMatch(await tab.text("#files"), /solution/);
    await tab.open("brought-back.lisp", ";;; My answer to ice/homework.lisp\n(defun opposite (way) :off)");
    await tab.click("Mark");
    await tab.prints(/Marks: 5 of 9$/);
  }));

test(
  "the page links to the licences of all its parts",
  inTab(async (tab) => {
    const link = await tab.page.locator("#files a").evaluate(({ href }) => href);
    const text = await (await fetch(link)).text();
    for (const part of ["Go", "The Go fonts", "github.com/alecthomas/participle/v2", "@codemirror/view", "fflate"])
      assert.ok(text.includes(`== ${part} ==`), part);
  }),
);
