/** Prints what a benchmark found, and counts the targets that it missed. */
export class Report {
  missed = 0;

  target(name: string, measured: string, met: boolean): void {
    if (!met) this.missed++;
    console.log(`  ${met ? "met   " : "MISSED"} ${name}: ${measured}`);
  }

  note(text: string): void {
    console.log(`         ${text}`);
  }
}
