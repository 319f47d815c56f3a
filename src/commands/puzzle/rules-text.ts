export const HOW_TO_PLAY = `## How to play
Get both **$** (the rabbit) and **&** (the mole) out through a door. You share three lives.
- **Arrows** stride until there is something to decide; turn **Stride** off for single steps. **Go to** walks to an object. **Type** takes moves such as \`r12 d3 drop l4 w\`. **Pass** waits a step.
- \`0\`-\`9\` **Doors** take keys \`K\` from either of you, and need enough switches on. A switch (\`-\` off, \`+\` on) flips whenever it is entered.
- \`*\` **Crates** that touch are one body. One of you can push one crate. For two, bump them to lean, and your partner pushes the same way, on the crates or on your back.
- \`@\` **Bombs** are lit by **Drop**, and explode after your fifth step. They break walls within 1, and destroy things and cost a life within 3.
- \`#\` **Springs** against a wall throw you back. A lone one throws you forward as hard as your run-up. Flights cross gaps \`~\`, vault thin walls, and pass on to a partner in the way.
- \`!\` A **torch** carried into the dark lights it all.
- \`?\` **Riddles** go when answered rightly. A wrong answer costs a life, and so does touching a ghost \`G\`.
- **Undo** takes back a press, but never a lost life.`;
