import { LowestWins, SpecialMark } from "drawings/trumps";
import { QUICK_ROUNDS } from "../choices.js";
import { hasSuperTrump } from "../duel.js";
import type { Session } from "../session.js";
import { Dialog } from "./dialog.js";

export function RulesDialog({ session }: { session: Session }) {
  const { name, about } = session.theme;
  return (
    <Dialog onClose={() => session.showDialog(undefined)} title="How to play">
      <ol class="rules">
        <li>You and the robot share the cards. You go first.</li>
        <li>
          Look at your card and <b>pick a number</b>. Then the robot shows its card.
        </li>
        <li>
          The <b>higher number wins</b> both cards. But where you see <LowestWins /> the smaller
          number wins!
        </li>
        {hasSuperTrump(session.theme) && (
          <li>
            A <SpecialMark special="super" /> beats any card, whatever the numbers say. Only an{" "}
            <SpecialMark special="ace" /> beats it! Such a win scores no points.
          </li>
        )}
        <li>If it is a tie, whoever picked loses.</li>
        <li>
          The winner scores <b>twice the difference</b>, and picks next.
        </li>
        <li>
          <b>Win every card</b> to win the game. In a game of {QUICK_ROUNDS} rounds, or if you press
          Finish, the most cards win.
        </li>
      </ol>
      {about && (
        <p class="about">
          {name}: {about}
        </p>
      )}
    </Dialog>
  );
}
