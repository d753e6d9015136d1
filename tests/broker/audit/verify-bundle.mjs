// node verify-bundle.mjs BUNDLE KEY: a second verifier, from docs/log-format.md alone. Prints scope and count, or exits with 1.
import { deepStrictEqual as same, ok } from 'node:assert';
import { createHash, createPublicKey, verify } from 'node:crypto';
import { readFileSync } from 'node:fs';

const H = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest();
const node = (left, right) => H('\x01', left, right);
const unbase64 = (text) => Buffer.from(text, 'base64');
const toEvent = (line) => ({ fields: JSON.parse(line), leaf: H('\0', line) });

const [tar, files] = [readFileSync(process.argv[2]), new Map()];
let at = 0;
while (tar.subarray(at, at + 512).some(Boolean)) {
  const field = (start, length) => tar.toString('latin1', at + start, at + start + length).split('\0')[0];
  const sum = tar.subarray(at, at + 512).reduce((total, byte, i) => total + (i >= 148 && i < 156 ? 32 : byte), 0);
  same(parseInt(field(148, 8), 8), sum, 'damaged tar header');
  const prefix = field(257, 6) === 'ustar' && field(345, 155);
  const name = ((prefix ? `${prefix}/` : '') + field(0, 100)).replace(/^\.\//, '');
  const [type, size] = [field(156, 1) || '0', parseInt(field(124, 12), 8)];
  if (!(type === '5' && size === 0 && /^(\.|payloads)?\/?$/.test(name))) {
    ok(type === '0' && size >= 0 && !files.has(name), 'a member is repeated, or is no plain file');
    files.set(name, tar.subarray(at + 512, at + 512 + size));
  }
  at += 512 + Math.ceil(size / 512) * 512;
}
ok(tar.length - at >= 1024 && !tar.subarray(at).some(Boolean), 'bad end of the tar file');
function take(name) { // What is never taken does not belong in the bundle.
  const bytes = files.get(name);
  ok(files.delete(name), `${name} is missing`);
  return bytes;
}
function takeLines(name) {
  const lines = take(name).toString('latin1').split('\n');
  same(lines.pop(), '', `${name} lacks its last line feed`);
  return lines.map((line) => Buffer.from(line, 'latin1'));
}
const { format, scope, partial, events: count, payloads, since, until } = JSON.parse(take('manifest.json'));
ok(format === 1 && ['full', 'range', 'filtered'].includes(scope), 'unknown format or scope');
ok(partial === (scope !== 'full') && typeof payloads === 'boolean', 'bad manifest');
ok(scope !== 'range' || [since, until].every((time) => time === undefined || new Date(time).toISOString() === time), 'bad span');

same(take('key').toString(), `${process.argv[3]}\n`, 'another key');
const [, logName, id, key] = process.argv[3].match(/^([^+]+)\+([^+]+)\+(.+)$/);
same(H(logName, '\n', unbase64(key)).toString('hex', 0, 4), id, 'wrong key id');
const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x: unbase64(key).toString('base64url', 1) } });
const [, message, origin, sizeText, root, signed] = take('checkpoint').toString().match(/^((.+)\n(0|[1-9]\d*)\n(.+)\n)\n((?:— \S+ \S+\n)+)$/);
const size = Number(sizeText);
const signatures = signed.split('\n').map((line) => line.split(' ')).filter(([, name]) => name === logName)
  .map(([, , text]) => unbase64(text)).filter((bytes) => bytes.toString('hex', 0, 4) === id);
ok(origin === logName && signatures.length > 0, 'not signed by this key');
for (const bytes of signatures) ok(verify(null, Buffer.from(message), publicKey, bytes.subarray(4)), 'bad signature');

function rootOf(leaves) {
  const k = 2 ** (31 - Math.clz32(leaves.length - 1));
  return leaves.length > 1 ? node(rootOf(leaves.slice(0, k)), rootOf(leaves.slice(k))) : leaves[0] ?? H('');
}
function prove({ fields, leaf }, { seq, proof }) {
  ok(seq === fields.seq && seq >= 0 && seq < size, 'a proof of another event');
  let [f, s, r] = [BigInt(seq), BigInt(size - 1), leaf];
  for (const p of proof.map(unbase64)) {
    ok(s > 0n && p.length === 32, 'malformed proof');
    const onLeft = f % 2n === 1n || f === s;
    r = onLeft ? node(p, r) : node(r, p);
    while (onLeft && f % 2n === 0n && f > 0n) [f, s] = [f >> 1n, s >> 1n];
    [f, s] = [f >> 1n, s >> 1n];
  }
  ok(s === 0n && r.toString('base64') === root, `event ${seq} is not in the log`);
  return fields;
}
const takeProved = (name) => takeLines(name).map((line) => JSON.parse(line)).map((entry) => prove(toEvent(unbase64(entry.event)), entry));
const events = takeLines('events.jsonl').map(toEvent);
same(events.length, count, 'the manifest counts other events');
if (scope === 'full') {
  events.forEach(({ fields }, i) => same([fields.seq, fields.prev], [i, events[i - 1]?.leaf.toString('hex') ?? '0'.repeat(64)]));
  ok(count === size && rootOf(events.map(({ leaf }) => leaf)).toString('base64') === root, 'not the signed events');
} else {
  const proofs = takeLines('proofs.jsonl').map((line) => JSON.parse(line));
  same(proofs.length, count, 'not one proof for each event');
  events.forEach((event, i) => ok(prove(event, proofs[i]).seq > (proofs[i - 1]?.seq ?? -1), 'events out of order'));
}
if (scope === 'range') {
  const edges = takeProved('edges.jsonl');
  const before = since && edges[0]?.time < since ? edges.shift().seq : -1;
  const after = until && edges[0]?.time >= until ? edges.shift().seq : size;
  ok(edges.length === 0 && count === after - before - 1 && events.every(({ fields }, i) => fields.seq === before + 1 + i), 'a gap');
}
const erasures = files.has('erasures.jsonl') ? takeProved('erasures.jsonl') : [];
ok(erasures.every(({ type }) => type === 'payload.erased'), 'not an erasure');
const isErased = (seq) => erasures.some((by) => by.erased.some(([first, last]) => first <= seq && seq <= last && last < by.seq));
const salts = new Map([...files.keys()].map((name) => name.match(/^(payloads\/\d+\.\w+)\.([0-9a-f]{32})$/)?.slice(1) ?? []));
for (const { fields } of payloads ? events : [])
  for (const [role, listed] of Object.entries(fields.payloads ?? {})) {
    const stem = `payloads/${fields.seq}.${role}`;
    if (!salts.has(stem) && isErased(fields.seq)) continue;
    const bytes = take(`${stem}.${salts.get(stem)}`);
    same([bytes.length, H(Buffer.from(salts.get(stem), 'hex'), bytes).toString('hex')], [listed.size, listed.hash], `${stem} was changed`);
  }
same([...files.keys()], [], 'members that do not belong');
console.log(scope, count);
