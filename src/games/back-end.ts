/** What the table needs of a game. A back end does no I/O: it is handed data, and returns data. */

import type { ZodType } from "zod";
import type { GameEvent, Rules, Step } from "../engine/game.ts";
import type { Grade } from "../engine/scoring.ts";
import type { Part, Text } from "../engine/text.ts";
import type { Drawing } from "../render/picture/canvas.ts";
import type { FilmSet } from "../render/picture/encode.ts";
import type { Button, Form, Menu, Option, Screen, Suggestion } from "../render/screen.ts";
import type { StoredLevel } from "../store/levels.ts";
import type { Preferences } from "../store/people.ts";

export type RulesName = Pick<Rules<unknown, unknown, GameEvent>, "kind" | "version">;

export interface TextFile {
  readonly name: string;
  readonly text: string;
}

export interface GameOption extends Option {
  /** Of an attachment, which arrives as a `TextFile`. */
  readonly maxBytes?: number;
}

/** What was given for a game's options, by name. */
export type Values = Readonly<Record<string, string | number | boolean | TextFile | undefined>>;

export interface Request {
  readonly values: Values;
  readonly seed: string;
  /** The server's own, for a game that asks for them. */
  readonly levels: readonly StoredLevel[];
}

export interface GameSuggestion extends Suggestion {
  /** Of the campaign's stage that it stands for. */
  readonly place?: number;
}

export interface Creation<Details = unknown> {
  /** Stored and exported, so it is in no language. */
  readonly title: string;
  /** As the rules write it. */
  readonly setup: unknown;
  readonly details: Details;
  /** For a game that plays itself, with its account of that. */
  readonly steps?: readonly Step[];
  readonly transcript?: TextFile;
  /** For the first board: how it differs from what was asked for. */
  readonly note?: Text;
}

/** A game at one moment. */
export interface Play<Setup = unknown, State = unknown, Event extends GameEvent = GameEvent, Details = unknown> {
  readonly setup: Setup;
  readonly state: State;
  /** What led to this moment. */
  readonly events: readonly Event[];
  readonly details: Details;
  readonly title: string;
  /** The count of entries in its log. */
  readonly steps: number;
}

/** A used control: the parts of its id, and then those of the option that was picked. */
export interface Control {
  readonly name: string;
  readonly args: readonly string[];
  /** What was typed, for the control named `typed`. */
  readonly text: string;
}

/** What a control comes to. Without moves, it is a bump: part of play, so its note is shown on the board. */
export interface Interpretation {
  readonly moves: readonly string[];
  readonly note?: Text;
  /** The move after these, which is played only if the player confirms. It must also be the name of a control. */
  readonly risk?: { readonly move: string; readonly warning: Text };
}

/** Whom a screen is about. */
export interface Focus<State = unknown> {
  /** The seat to keep in view. */
  readonly seat: number;
  /** The seats that may move now. */
  readonly movers: readonly number[];
  /** In a game with hands: the seat whose hand the viewer may see. Without one, they see only what is public. */
  readonly hand?: number | "all";
  /** Whether the picture is to point out the hint, for a game that draws them. */
  readonly isHint?: boolean;
  /** The steps of the last press, and the state that they were taken from. */
  readonly lead?: { readonly from: State; readonly steps: readonly Step[] };
  /** Lines to draw from this position on. A `slot` picks its colour. */
  readonly plans?: readonly { readonly slot: number; readonly steps: readonly Step[] }[];
}

export interface GameScreen {
  readonly heading: Text;
  /** In a game of several stages, the name of this one. */
  readonly stageName?: Text;
  /** Small print beside the game's id. */
  readonly facts?: readonly Part[];
  readonly status: Text;
  readonly news: readonly Text[];
  /** What only those playing need: a tip, or words after the end. */
  readonly advice?: Part;
  /** The options that the seed needs, to give this game again. */
  readonly seedOptions?: Values;
  /** For the last row of an ended game's board. Their ids are whole: they belong to a command of the game's own. */
  endingButtons?(game: string): readonly Button[];
  /** What the buttons of `grid` mean. */
  readonly gridLegend?: Text;
  /** The map as a code block that fits a phone. */
  text(): Text;
  picture(): Promise<Drawing>;
  /** The picture's alt text. */
  describe(): Text;
}

/** A labelled control. It is a button where the board has room for it, and else an option of More. */
export interface Action extends Button {
  readonly label: Text;
  /** Goes to More even if there is room, unless that would leave More with nothing else. */
  readonly isRare?: boolean;
  /** Shown below its label in More. */
  readonly description?: Text;
}

export interface GameControls {
  /** The moves that are made most. */
  readonly pad: readonly (readonly Button[] | Menu)[];
  readonly menu?: Menu;
  readonly actions?: readonly (Action | false)[];
}

/** Who the controls are for. */
export interface Movers {
  /** Several when turns are free. */
  readonly seats: readonly number[];
  readonly preferences: Preferences;
}

export interface Hint {
  readonly text: Text;
  /** The seat that is to act on it, if it is for one. */
  readonly seat?: number;
}

/** How a stage, or the whole game, has ended. Results are compared by whether they failed, then score, then steps. */
export interface Outcome {
  readonly grade: Grade;
  /** For a failure that got somewhere. Like a win, it extends a streak and earns a channel's points. */
  readonly isPartial?: boolean;
  /** 0 where steps alone are compared. */
  readonly score: number;
  readonly steps: number;
  readonly par?: number;
  /** The stage of the campaign, or the server's own, that it counts for. */
  readonly contest?: string;
}

export interface RankedStage {
  readonly contest: string;
  readonly title: Text;
  readonly about?: Text;
}

export interface CampaignStage extends RankedStage {
  /** Counted from 1 within its pack. */
  readonly number: number;
  /** The name of that pack, unless it is the first. */
  readonly pack?: Text;
}

/** The next game: new from `values` (of this kind by default), or from a ready `creation`, which a closed game refuses. */
export type Rematch<Details = unknown> =
  | { readonly kind?: string; readonly values: Values }
  | { readonly creation: Creation<Details>; readonly keepsSeed: boolean };

/** Another game that is started in place of the one that was asked for. */
export interface HandOver {
  readonly backEnd: BackEnd;
  readonly values: Values;
  /** For its first board. */
  readonly note?: Part;
}

/** For options that need more than `create`. */
export interface Starting {
  /** For options that ask for another game, or that only another can honour. */
  handOver?(values: Values): HandOver | undefined;
  /** The lesson that someone gets, once, if they ask for these with no seed. */
  firstValues?(values: Values): Values | undefined;
  /** Whether `create` can take over about 20 ms, and so belongs in a worker. */
  isSlow?(values: Values): boolean;
  /** Whether a request must bring the server's own levels. */
  readonly usesLevels?: boolean;
  suggest?(option: string, request: Omit<Request, "seed">): GameSuggestion[];
}

/** For a game in parts. Undo and hints keep within a stage, and each has its own result. */
export interface Stages<Setup, State> {
  /** Counted from 0. */
  of(state: State): number;
  count(setup: Setup): number;
  /** The move that begins the stage again, for everyone. */
  readonly restart: { readonly move: string; readonly question: Text };
}

/** What the seating must know of the rules. */
export interface Turns<State> {
  /** Whether the seats are alike, so that a game has as many as it has players. It begins with one. */
  readonly isParty?: boolean;
  /** Whether each seat has a hand: clues that nobody else may see. It is then played from private boards, in no order. */
  readonly hasHands?: boolean;
  /** A seat that is out is skipped. It may use the control `comeBack` at any time. */
  isOut?(state: State, seat: number): boolean;
  readonly comeBack?: string;
  /** A seat that owes an answer, and keeps the turn until it gives one. */
  awaited?(state: State): number | undefined;
  /** The control with which a player chooses to end the game. In company it needs the others' consent. */
  readonly ending?: string;
}

/** Ways to play besides the usual controls. */
export interface Input<Moment> {
  /** The form for typed moves. */
  readonly typing?: Required<Pick<Form, "title" | "field">>;
  /** The map as buttons, in place of the pad. */
  grid?(play: Moment): GameControls["pad"];
  /** Names of controls that set a preference of that name to their argument. */
  readonly preferences?: readonly string[];
  /** The private answer to a control that changes nothing, and that anyone may use. */
  infoControl?(play: Moment, control: Control): Screen | undefined;
}

/** The best way to play an ended game, beside the moves of it that were not taken back. */
export interface BestLine {
  compare(own: readonly string[]): Text;
  picture(own: readonly string[]): Promise<Drawing>;
}

/** `earlier[k]` is the state that k + 1 Undos would return to. The functions that take it run in a worker. */
export interface Hints<Moment extends Play, State> {
  /** `isRepeated` if one was given for this position before. */
  find(play: Moment, earlier: readonly State[], isRepeated: boolean, hand?: Focus["hand"]): Hint;
  bestLine?(play: Moment): BestLine | undefined;
  /** Whether the picture can point a hint out. */
  readonly isDrawn?: boolean;
  /** Whether the stage can surely not be won from here. It is asked during a press, so it must be quick. */
  isLost?(play: Pick<Moment, "setup" | "state">): boolean;
  /** The fewest Undos that lead to a position that can be won. Undefined if none of `earlier` can. */
  undosToWin?(play: Moment, earlier: readonly State[]): number | undefined;
}

/** The game's own words for what is stored in no language. */
export interface Names<Moment, Details> {
  title?(title: string, details: Details): Text | undefined;
  /** For moves that the log's own words do not make plain. */
  move?(move: string): Text | undefined;
  /** For a seat whose name in the rules is a word. */
  seat?(seat: number): Text | undefined;
  /** For a score that is not a plain number of points. */
  score?(score: number): Text;
  /** What a list calls a game that is at this stage, where its title does not say enough. */
  stage?(title: string, details: Details, stage: number): Text | undefined;
  /** What a list says of an ended game that nobody won or lost. */
  ending?(details: Details): Text | undefined;
  /** How far a game has come, where neither its title nor its stage tells. */
  progress?(play: Moment): Text;
}

/** For a game with a daily, and with challenges. */
export interface ContestPlay<Moment extends Play, Details> {
  /** The options of a daily or a fresh challenge, at a difficulty from 1 to 6. Only a kind's usual rules need it. */
  valuesAt?(difficulty: number): Values;
  /** Whether its outcomes have a score. */
  readonly isScored: boolean;
  /** How an attempt went, with nothing that would help another player. */
  facts(play: Moment): readonly Part[];
  /** The same as a few rows of emoji. */
  grid?(play: Moment): Text;
  /** The part of an ended game that others can be challenged at, with the same seed. */
  challenge?(play: Moment): Creation<Details> | undefined;
  /** A key that two stages share if seeing one gives the other away; without it, only equal setups match. */
  fingerprint?(setup: Moment["setup"], stage: number): string;
}

/** Fixed stages, each with a ranking of its own. */
export interface Campaign<Details> {
  stages(): readonly CampaignStage[];
  /** A server's own, which are ranked likewise. */
  ownStages(levels: readonly StoredLevel[]): RankedStage[];
  /** Whether a game with these details is played on ranked stages of either kind. */
  hasRankings(details: Details): boolean;
  /** Where in it this stage of a game with these details is. Undefined if the game is no run of it. */
  placeOf(details: Details, stage: number): number | undefined;
  /** The options that start it at this place. */
  valuesAt(place: number): Values;
}

/** For a game in which members may try a line on a private copy, and propose it. */
export interface Trials<Setup, State> {
  /** False where a copy would give away what is hidden. */
  isOffered(play: Pick<Play<Setup, State>, "setup" | "state">): boolean;
  /** Deeply equal for two states from which a line plays the same. */
  positionOf(state: State): unknown;
  /** What a line between these states does that its picker must be warned of. */
  harm(setup: Setup, before: State, after: State): Part;
}

/** For a game that a channel can play without end, as one stored game for each stage. */
export interface ChannelPlay<Setup, State, Details> {
  /** The first is the usual one. A game without packs has none. */
  packsOf(levels: readonly StoredLevel[]): string[];
  /** An option of the game's that `/setup channel` has too. Each choice but the first is kept as a pack. */
  readonly variants?: Option;
  /** The options for the stage at this place, counted from 0. There is always one. `before` is of the stage before it. */
  valuesAt(pack: string | null, place: number, levels: readonly StoredLevel[], before?: Details): Values;
  /** The pack that follows this one, if its stage at this place is its last. */
  packAfter?(pack: string | null, place: number, levels: readonly StoredLevel[]): string | undefined;
  /** A key for this seat's position. Moves that return to an earlier key earn no points. */
  positionKey(state: State, seat: number): string;
  readonly trials?: Trials<Setup, State>;
}

export interface BackEnd<Setup = unknown, State = unknown, Event extends GameEvent = GameEvent, Details = unknown> {
  readonly rules: Rules<Setup, State, Event>;
  readonly name: Text;
  /** Its command's description, its line in `/help`, and its own page there. */
  readonly help: { readonly about: Text; readonly summary: Text; readonly page: Text };
  readonly options: readonly GameOption[];
  create(request: Request): Creation<Details>;
  /** Checks what `create` knew besides the setup, when it is read back. */
  readonly details: ZodType<Details>;
  /** The details of an imported game or, given those of its source, of a branch. */
  detailsOf(setup: Setup, source?: Details): Details;
  /** The name of each seat. There are at most as many as the rules have. */
  seats(setup: Setup): readonly Text[];
  screen(play: Play<Setup, State, Event, Details>, focus: Focus<State>): GameScreen;
  controls(play: Play<Setup, State, Event, Details>, movers: Movers): GameControls;
  film(setup: Setup): FilmSet<State>;
  /** Undefined for a control that it does not know. Throws a `Refusal` for one that cannot be used now. */
  interpret(
    play: Play<Setup, State, Event, Details>,
    seat: number,
    control: Control,
    preferences: Preferences,
  ): Interpretation | undefined;
  /** Asked after each press that made steps. */
  outcome(play: Play<Setup, State, Event, Details>): Outcome | undefined;
  /**
   * The buttons of an ended game. The one named `again` is also offered to those who have no seat. A rematch named
   * `after` needs no button: it begins after the stage that a channel voted to skip.
   */
  rematches(play: Play<Setup, State, Event, Details>): readonly (Button | false)[];
  rematch(play: Play<Setup, State, Event, Details>, control: string): Rematch<Details> | undefined;

  readonly starting?: Starting;
  readonly stages?: Stages<Setup, State>;
  readonly turns?: Turns<State>;
  readonly input?: Input<Play<Setup, State, Event, Details>>;
  readonly hints?: Hints<Play<Setup, State, Event, Details>, State>;
  readonly names?: Names<Play<Setup, State, Event, Details>, Details>;
  readonly contest?: ContestPlay<Play<Setup, State, Event, Details>, Details>;
  readonly campaign?: Campaign<Details>;
  readonly channel?: ChannelPlay<Setup, State, Details>;
}
