// Calls a JavaScript solution; docs/audit.md describes the protocol.
'use strict';

const { readFileSync, writeSync } = require('fs');
const { inspect, types } = require('util');
const { Script, runInThisContext } = require('vm');
const host = require('process');

const FILE = 'solution.js';
const entry = host.argv[2];
const pairs = entry === 'minswaps';
const exit = host.reallyExit.bind(host);
let loading = true;

const send = (line) => writeSync(3, line.replace(/\n/g, ' ') + '\n');
const isEntry = (name) => name.replace(/_/g, '').toLowerCase() === entry;

function refuse(reason) {
  send('refuse ' + reason);
  exit(0);
}

function describe(error) {
  const place = /solution\.js:\d+/.exec(error?.stack ?? '');
  return `${place ? place[0] : FILE}: ${error?.message ? error : inspect(error)}`;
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

function supplyGlobals() {
  for (const name of ['describe', 'it', 'test', 'expect', 'assert']) {
    globalThis[name] = standIn(name);
  }
  for (const name of ['log', 'info', 'debug', 'dir', 'table']) {
    console[name] = () => {};
  }
  globalThis._ = standIn('lodash');
  globalThis.module = { exports: {} };
  globalThis.exports = globalThis.module.exports;
  globalThis.require = (name) => {
    try {
      return /^(node:)?(assert|test)\b/.test(name) && loading ? checks(name) : require(name);
    } catch {
      return standIn(name);
    }
  };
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

function main() {
  const text = asScript(readFileSync(FILE, 'utf8'));
  const questions = readFileSync(4, 'latin1').split('\n').slice(0, -1);
  let script;
  let loadError;
  supplyGlobals();
  try {
    script = new Script(text, { filename: FILE });
    script.runInThisContext();
  } catch (error) {
    loadError = describe(error);
  }
  const solve = script && findEntry(text);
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
      writeSync(2, `\n${describe(error)}\n`);
      exit(1);
    }
  }
  exit(0);
}

main();
