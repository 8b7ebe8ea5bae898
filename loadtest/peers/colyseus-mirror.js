// Decodes what Colyseus sent, with its own decoder. Reads each viewer's frames in base64 from
// standard input, and prints the states that they end in.

import { Buffer } from "node:buffer";
import process from "node:process";
import { json } from "node:stream/consumers";
import { decode, Reflection } from "@colyseus/schema";

function mirror([joined, ...states]) {
  // The schema follows the frame's code, a reconnection token and the serializer's name.
  const cursor = { offset: 1 };
  cursor.offset += 1 + joined[cursor.offset];
  cursor.offset += 1 + joined[cursor.offset];
  const length = decode.number(joined, cursor);
  const decoder = Reflection.decode(
    joined.subarray(0, cursor.offset + length),
    cursor,
  );
  for (const frame of states) decoder.decode(frame, { offset: 1 });
  return decoder.state.toJSON();
}

const viewers = await json(process.stdin);
const states = viewers.map((frames) =>
  mirror(frames.map((text) => Buffer.from(text, "base64")))
);
console.log(JSON.stringify(states));
