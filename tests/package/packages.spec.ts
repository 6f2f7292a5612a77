import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { answerOn, drag, open, talk } from "../support/app.ts";

const env = {
  ...process.env,
  CHECKOUT: process.cwd(),
  PACKAGES: `${process.cwd()}/build/packages`,
};
// The system's CMake and compiler, and not those of the WebAssembly toolchain.
const systemOnly = "env -i PATH=/usr/local/bin:/usr/bin:/bin";
const exampleSays = /Status: unique\nLevel: hard\nHint: .+\nLines: 3\n/;

let folder: string;
const sh = (line) =>
  execSync(line, { cwd: folder, env, shell: "bash", encoding: "utf8", stdio: "pipe" });
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "addend-package-"));
});
test.afterEach(() => rmSync(folder, { recursive: true }));

const unpackings = {
  "Debian package": "dpkg -x $PACKAGES/*.deb . && mv usr addend",
  tarball: "mkdir addend && tar xf $PACKAGES/addend-*linux*.tar.gz -C addend --strip-components=1",
};

for (const [name, unpack] of Object.entries(unpackings))
  test(`the ${name} solves, prints, links and serves a game`, async ({ page }) => {
    sh(unpack);
    expect(sh("addend/bin/addend generate kakuro --json | addend/bin/addend solve -")).toContain(
      "one answer",
    );
    expect(sh("addend/bin/addend daily trails | addend/bin/addend book - -o book.pdf")).toContain(
      "1 puzzle",
    );
    expect(sh("zcat addend/share/man/man1/addend.1.gz")).toContain("\\-\\-large\\-print");
    const complete =
      "source addend/share/bash-completion/completions/addend; COMP_WORDS=(addend generate kakuro --sy); COMP_CWORD=3";
    expect(sh(`${complete}; _addend_words; echo $COMPREPLY`)).toBe("--symmetry\n");
    sh(
      `${systemOnly} cmake -S addend/share/doc/addend/examples/cpp -B b -G Ninja -DCMAKE_PREFIX_PATH=$PWD/addend && ${systemOnly} ninja -C b`,
    );
    expect(sh("b/example")).toMatch(exampleSays);

    const server = spawn(`${folder}/addend/bin/addend`, ["play", "--port", "0", "--json"], {
      cwd: "/",
    });
    try {
      const { address } = JSON.parse((await once(server.stdout, "data"))[0]);
      expect(address).toMatch(/^http:\/\/127\.0\.0\.1:/);
      await open(page, `${address}#/deal/trails/5x5/easy`);
      for (const line of await answerOn(page)) await drag(page, line);
      await expect(talk(page)).toContainText("Solved");
    } finally {
      server.kill();
    }
  });

test("lintian finds no error in the Debian package", () => {
  test.setTimeout(300_000);
  expect(sh("lintian --fail-on none $PACKAGES/*.deb")).not.toMatch(/^E:/m);
});

test("before 1.0, the library stands in only for its own minor version", () => {
  sh(unpackings.tarball);
  const finds = (version) => {
    sh(`echo 'cmake_minimum_required(VERSION 4.4)
      project(app LANGUAGES CXX)
      find_package(addend ${version})
      message(STATUS "found: \${addend_FOUND}")' > CMakeLists.txt`);
    return sh(`${systemOnly} cmake -B b -G Ninja -DCMAKE_PREFIX_PATH=$PWD/addend`).includes(
      "found: 1",
    );
  };
  const minor = Number(sh("addend/bin/addend --version").split(".")[1]);
  expect([finds(`0.${minor}`), finds(`0.${minor - 1}`)]).toEqual([true, false]);
});

test("a CMake project fetches the library alone from a git address", () => {
  test.setTimeout(600_000);
  const without = ["CLI11", "GTest", "PkgConfig"]
    .map((name) => `-DCMAKE_DISABLE_FIND_PACKAGE_${name}=ON`)
    .join(" ");
  sh("git init -q origin && cp -r $CHECKOUT/{CMakeLists.txt,cmake,engine,cli} origin");
  sh("cd origin && git add . && git -c user.name=Test -c user.email= commit -qm Addend");
  sh(
    `${systemOnly} cmake -S $CHECKOUT/examples/cpp -B b -G Ninja -DADDEND_GIT_URL=file://$PWD/origin ${without}`,
  );
  // Compiling the whole engine once more takes minutes.
  if (process.env.ADDEND_THOROUGH)
    expect(sh(`${systemOnly} ninja -C b && b/example`)).toMatch(exampleSays);
  else sh(`${systemOnly} ninja -C b CMakeFiles/example.dir/example.cpp.o`);
});

test("the npm package runs in Node, has exact types, and bundles for a browser", async ({
  page,
}) => {
  sh(
    "cp $CHECKOUT/examples/node/example.mjs . && npm init -y && npm install --no-audit --prefer-offline $PACKAGES/addend-*.tgz",
  );
  expect(sh("node example.mjs")).toMatch(exampleSays);
  const tsc =
    "$CHECKOUT/node_modules/.bin/tsc --noEmit --strict --allowJs --module nodenext --target es2023";
  sh(`${tsc} example.mjs`);
  expect(() => sh(`sed s/hard/harder/ example.mjs > wrong.mjs && ${tsc} wrong.mjs`)).toThrow();

  sh(
    `echo '<script type="module" src="example.mjs"></script>' > index.html && $CHECKOUT/node_modules/.bin/vite build`,
  );
  await page.route("http://127.0.0.1/**", (route) =>
    route.fulfill({ path: `${folder}/dist${new URL(route.request().url()).pathname}` }),
  );
  const said = page.waitForEvent("console", (message) => message.text().startsWith("Status"));
  await page.goto("http://127.0.0.1/index.html");
  expect((await said).text()).toBe("Status: unique");
});

test("the site's archive is the whole site", () => {
  sh("tar xf $PACKAGES/addend-site-*.tar.gz --strip-components=1 && diff -r . $CHECKOUT/web/dist");
});
