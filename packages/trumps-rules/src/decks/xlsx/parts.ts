// An xlsx file is a zip of XML files, called parts, which name each other (ECMA-376, Part 2).
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { unzipSync } from "fflate";
import { Parser } from "htmlparser2";
import { Fault } from "../fault.js";

const MAX_BYTES = 20_000_000;
const MAX_DEPTH = 100;
/** Passing over a part counts as its entry in the zip's index, so that a huge index is refused too. */
const ENTRY_BYTES = 46;

/** An XML element. Names come without their prefixes, which each program chooses for itself. */
export interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly parent: Element | undefined;
  text: string;
}

/** Visits each element of a part as it ends, so children come before their parent. */
export type ReadPart = (path: string, visit: (element: Element) => void) => void;

export const isTrue = (value = "") => /^(1|true)$/i.test(value.trim());

/** A part is unpacked only when it is read, so pictures and unused sheets cost nothing. */
export function openParts(zip: Uint8Array): ReadPart {
  let spent = 0;
  return (path, visit) => {
    const found = unzipSync(zip, {
      filter({ name, size, originalSize }) {
        const wanted = normalPath(name) === normalPath(path);
        spent += wanted ? Math.max(size, originalSize) : ENTRY_BYTES;
        if (spent <= MAX_BYTES) return wanted;
        throw new Fault(
          "too-large",
          "The spreadsheet is too big: it can have 20 MB when it is unpacked. Copy the cards into a new one, or save them as CSV.",
        );
      },
    });
    const part = Object.values(found).at(0);
    if (!part) throw new Error(`The zip has no ${path}.`);
    visitElements(legacyHookDecode(part), visit);
  };
}

/** Case does not matter in a part's name, and some programs on Windows write backslashes. */
function normalPath(path: string): string {
  const steps: string[] = [];
  for (const step of path.replaceAll("%20", " ").toLowerCase().split(/[\\/]/)) {
    if (step === "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/** The parts that a part refers to. The path `""` stands for the file as a whole. */
export function relationshipsOf(path: string, read: ReadPart) {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  const found: { id: string | undefined; type: string; path: string }[] = [];
  read(`${folder}_rels/${path.slice(folder.length)}.rels`, ({ attributes }) => {
    const { Id: id, Type: type = "", Target: target = "" } = attributes;
    const path = normalPath(target.startsWith("/") ? target : folder + target);
    found.push({ id, type: type.slice(type.lastIndexOf("/") + 1), path });
  });
  return found;
}

const withoutPrefix = (name: string) => name.slice(name.indexOf(":") + 1);

function visitElements(xml: string, visit: (element: Element) => void): void {
  const open: Element[] = [];
  let attributes: Record<string, string> = {};
  const parser = new Parser(
    {
      onopentagname(name) {
        attributes = {};
        open.push({ name: withoutPrefix(name), attributes, parent: open.at(-1), text: "" });
        if (open.length > MAX_DEPTH) throw new Error("The XML is nested too deeply.");
      },
      onattribute(name, value) {
        if (!name.startsWith("xmlns")) attributes[withoutPrefix(name)] = value;
      },
      ontext(text) {
        if (open.length > 0) open[open.length - 1].text += text;
      },
      onclosetag: () => visit(open.pop() as Element),
    },
    { xmlMode: true },
  );
  parser.write(xml);
  if (open.length > 0) throw new Error("The XML is cut short.");
}
