// Calls a JavaScript solution; languages.hpp describes the protocol.
'use strict';

const { existsSync, readFileSync, writeSync } = require('fs');
const { SourceMap, createRequire } = require('module');
const { resolve } = require('path');
const { inspect, types } = require('util');
const { Script, runInThisContext } = require('vm');
const host = require('process');

const FILE = 'solution.js';
const [entry, folder, onlyCheck] = host.argv.splice(2);
const whole = entry === 'main';
const pairs = entry === 'minswaps';
const exit = host.reallyExit.bind(host);
// A judge supplies these classes, from the datastructures-js packages.
const CONTAINERS = `PriorityQueue MinPriorityQueue MaxPriorityQueue Queue Deque Stack Heap MinHeap
  MaxHeap LinkedList DoublyLinkedList BinarySearchTree AvlTree Trie Graph`.split(/\s+/);
// Methods that a judge's Node has, and this one may lack.
const NEWER = `toSorted toReversed toSpliced with findLast findLastIndex groupBy union intersection
  difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom`.split(/\s+/);
// The same for iterators. Arrays have most of these names, so the call tells which is meant.
const NEWER_ITERATORS = new RegExp(
  '^Iterator is not defined|\\.(keys|values|entries)\\(\\.\\.\\.\\)\\.' +
    '(map|filter|reduce|some|every|find|forEach|flatMap|take|drop|toArray) is not a function',
);
let loading = !whole;

const send = (line) => writeSync(3, line.replace(/\n/g, ' ') + '\n');
const isEntry = (name) => name.replace(/_/g, '').toLowerCase() === entry;

function refuse(reason) {
  send(''); // A whole program may have left a line unfinished.
  send('refuse ' + reason);
  exit(0);
}

// In the user's file, which for TypeScript is not the one that runs.
function placeOf(error) {
  const [, line, column] = /solution\.js:(\d+)(?::(\d+))?/.exec(error?.stack ?? '') ?? [];
  if (!existsSync('solution.map')) return line ? `${FILE}:${line}` : FILE;
  const map = new SourceMap(JSON.parse(readFileSync('solution.map', 'utf8')));
  const { originalLine } = line ? map.findEntry(line - 1, (column ?? 999) - 1) : {};
  return originalLine === undefined ? 'solution.ts' : `solution.ts:${originalLine + 1}`;
}

const describe = (error) => `${placeOf(error)}: ${error?.message ? error : inspect(error)}`;

function fail(error) {
  const [, method] = /(\w+) is not a function/.exec(error?.message) ?? [];
  const exists = [[], new Set(), Object].some((owner) => method in owner);
  const forIterator = !globalThis.Iterator && NEWER_ITERATORS.test(error?.message);
  if (forIterator || (NEWER.includes(method) && !exists)) {
    refuse(`${describe(error)} (a judge has it, and Node ${host.version} is too old for it)`);
  }
  writeSync(2, `\n${describe(error)}\n`);
  exit(1);
}

// Test code may do anything with it. The solution itself may not.
function standIn(name) {
  const use = () => (loading ? proxy : refuse(`it needs ${name}, which is not installed`));
  const proxy = new Proxy(function () {}, {
    get: (_, key) => (key === Symbol.toPrimitive ? () => '' : use()),
    apply: use,
    construct: use,
  });
  return proxy;
}

// A library, or a module beside the user's file.
function load(name) {
  for (const path of [name, `/usr/share/nodejs/${name}`]) {
    try {
      return createRequire(resolve(folder, FILE))(path);
    } catch {}
  }
  return standIn(name === 'lodash' ? "a judge's lodash (Debian package node-lodash)" : name);
}

function supplyGlobals(text) {
  for (const name of CONTAINERS) {
    globalThis[name] = standIn(`a judge's ${name} (from datastructures-js)`);
  }
  if (/\b_[.(]/.test(text)) globalThis._ = load('lodash');
  globalThis.__filename = resolve(FILE);
  globalThis.__dirname = resolve();
  globalThis.auditMeta = { url: `file://${resolve(FILE)}`, dirname: resolve(), main: whole };
  globalThis.module = { exports: {} };
  globalThis.exports = globalThis.module.exports;
  globalThis.require = (name) =>
    /^(node:)?(assert|test)\b/.test(name) && loading ? checks(name) : load(name);
  globalThis.require.main = whole ? globalThis.module : module;
}

function disarmTests() {
  for (const name of ['describe', 'it', 'test', 'expect', 'assert']) {
    globalThis[name] = standIn(name);
  }
  for (const name of ['log', 'info', 'debug', 'dir', 'table']) {
    console[name] = () => {};
  }
  host.exit = (status) => {
    throw new Error(`it called process.exit(${status ?? ''})`);
  };
}

// Assertions count inside the solution, and not in the test code around it.
function checks(name) {
  const soften = (real) =>
    new Proxy(real, {
      get: (_, key) => (typeof real[key] === 'function' ? soften(real[key]) : real[key]),
      apply: (_, self, values) => (loading ? undefined : real(...values)),
    });
  return soften(require(name));
}

// Turns a module or a <script> into a script, with every line where it was.
function asScript(text) {
  const asRequire = (_, names, from) =>
    `var ${names.replace(/\*\s*as\s/, '').replace(/\sas\s/g, ': ')} = require(${from})`;
  return text
    .replace(/^[ \t]*<\/?script\b[^>\n]*>/gm, '')
    .replace(/^[ \t]*import\s([\w\s{},*$]+?)\sfrom\s*(['"].+?['"])/gm, asRequire)
    .replace(/\bimport\.meta\b/g, 'auditMeta')
    .replace(/^[ \t]*export[ \t]+default\s(?=(function|class)\s+\w)/gm, '')
    .replace(/^[ \t]*export[ \t]+default\b/gm, 'module.exports =')
    .replace(/^[ \t]*export[ \t]*\{[^}]*\}/gm, (list) => list.replace(/[^\n]/g, ''))
    .replace(/^[ \t]*export[ \t]+(?=(const|let|var|function|class)\b)/gm, '');
}

function valueOf(name) {
  try {
    return runInThisContext(name);
  } catch {
    return undefined;
  }
}

// A function that calls the solution, on a fresh instance if it is a method.
function findEntry(text) {
  const names = [...new Set(text.match(/[A-Za-z_$][\w$]*/g))].filter(isEntry);
  const declared = [...text.matchAll(/\b(?:class|function|var|let|const)\s+([\w$]+)/g)];
  const { exports } = globalThis.module;
  const owners = [valueOf('Solution'), exports, ...declared.map((match) => valueOf(match[1]))];
  const isFunction = (value) => typeof value === 'function' && !/^class\b/.test(`${value}`);
  for (const name of names) {
    if (isFunction(valueOf(name))) return valueOf(name);
    for (const owner of owners.filter((value) => value && !types.isProxy(value))) {
      if (isFunction(owner.prototype?.[name])) return (...values) => new owner()[name](...values);
      if (isFunction(owner[name])) return (...values) => owner[name](...values);
    }
  }
  return isFunction(exports) ? exports : undefined;
}

function gridOf(digits, columns) {
  const grid = [];
  for (let start = 0; start < digits.length; start += columns) {
    const row = [];
    for (let at = start; at < start + columns; at++) row.push(digits.charCodeAt(at) - 48);
    grid.push(row);
  }
  return grid;
}

function compiled(text) {
  try {
    const program = whole ? `(async () => {${text.replace(/^#!.*/, '')}\n})()` : text;
    return new Script(program, { filename: FILE });
  } catch (error) {
    if (!onlyCheck) refuse(describe(error));
    writeSync(2, `${placeOf(error)}: error: ${error.message}\n`);
    return exit(1);
  }
}

function runWhole(script) {
  host.on('uncaughtException', fail);
  script.runInThisContext().catch(fail);
}

function serve(script, text) {
  const questions = readFileSync(4, 'latin1').split('\n').slice(0, -1);
  let loadError;
  disarmTests();
  try {
    script.runInThisContext();
  } catch (error) {
    loadError = describe(error);
  }
  const solve = findEntry(text);
  if (!solve) refuse(loadError ?? 'the function is not defined at the top level');
  if (pairs && solve.length > 0 && solve.length < 4) refuse('it must take (N, M, A, B)');
  if (loadError) send(`note Its top-level code stopped early: ${loadError}`);
  loading = false;
  send('ready');
  for (const question of questions) {
    const [height, width, digits] = question.split(' ');
    const grid = gridOf(digits, +width);
    try {
      const answer = pairs
        ? solve(+height, +width, grid.slice(0, +height), grid.slice(+height))
        : solve(grid);
      const isNumber = typeof answer === 'number' || typeof answer === 'bigint';
      send(isNumber ? `${answer}` : inspect(answer).slice(0, 200));
    } catch (error) {
      if (loadError && error?.name === 'ReferenceError') refuse(loadError);
      fail(error);
    }
  }
  exit(0);
}

const code = asScript(readFileSync(FILE, 'utf8'));
const script = compiled(code);
if (!onlyCheck) {
  supplyGlobals(code);
  (whole ? runWhole : serve)(script, code);
}
