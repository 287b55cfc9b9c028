/** Reasoning, one inference a line, with each supposition folded under the line that opens it. */

interface Line {
  depth: number;
  text: string;
}

interface Branch {
  at: number;
  text: string;
  within: Branch[];
}

function branchesOf(lines: Line[]): Branch[] {
  const top: Branch[] = [];
  /** The list that is being filled at each depth. */
  const open = [top];
  for (const [at, { depth, text }] of lines.entries()) {
    const branch = { at, text, within: [] };
    open.splice(depth + 1);
    open.at(-1)?.push(branch);
    open.push(branch.within);
  }
  return top;
}

function Branches({ branches }: { branches: Branch[] }) {
  return (
    <ul class="lines">
      {branches.map(({ at, text, within }) => (
        <li key={`${at} ${text}`}>
          {within.length === 0 ? (
            text
          ) : (
            <details>
              <summary>{text}</summary>
              <Branches branches={within} />
            </details>
          )}
        </li>
      ))}
    </ul>
  );
}

/** A few short lines read best as one paragraph, which also leaves a phone more room. */
export function Lines({ lines }: { lines: Line[] }) {
  const text = lines.map((line) => line.text).join(" ");
  const isBrief = text.length < 140 && lines.every(({ depth }) => depth === 0);
  return isBrief ? <p>{text}</p> : <Branches branches={branchesOf(lines)} />;
}
