// deno-fmt-ignore-file
// deno-lint-ignore-file
// Written by scripts/generate from the server's types. Change those, and run it again.

export type Action = (string | number)[];

export type ClientFrame = Hello | Act | Undo | AskHint | React | Ping | Seen | Cheer;

export type ClubFrame = ClubSnapshot | ClubUpdate | Refused | Pong;

export type Colour = "red" | "yellow" | "blue" | "green" | "purple" | "orange";

export type Devices = "tablets" | "phones";

export type Emote = "hello" | "well_done" | "wow" | "oops" | "thinking" | "thanks";

export type Entry = CreateEntry | JoinEntry | LeaveEntry | ConfigureEntry | ProfileEntry |
  StartEntry | ActEntry | UndoEntry | HintEntry | HandOverEntry | ReseatEntry | LastRoundEntry |
  ForkEntry | StopEntry | PauseEntry | EndEntry | AccessEntry | AssignEntry;

export type Level = "random" | "easy" | "normal" | "hard";

export type Options = { [key: string]: boolean | string };

export type Outcome = "better" | "same" | "worse";

export type PlayedBy = "stand_in" | "before_fork";

export type ServerFrame = Snapshot | Update | Ack | Refused | Hint | Advice | AdvicePatch | Presence
  | Clock | Reaction | Pong | Cheer;

export type Status = "open" | "playing" | "finished";

export type TableEvent = Joined | Left | Started | TurnBegan | Undone | HintTaken | HelpersChanged |
  HandedOver | TakenBack | Reseated | TimedOut | LastRoundCalled | Paused | Resumed | Ended | Forked
  | Finished;

export type UndoBarrier = "chance" | "shown";

/** A person changed their keys, or put the match away. The record does not say which. */
export interface AccessEntry {
  type: "access";
  /** Unix milliseconds. */
  at: number;
  seat: number;
}

/** The entry is stored, at `seq`. */
export interface Ack {
  type: "ack";
  id: string;
  seq: number;
}

export interface Act {
  type: "act";
  id: string;
  seq: number;
  action: (string | number)[];
}

export interface ActEntry {
  type: "act";
  /** Unix milliseconds. */
  at: number;
  seat: number;
  action: (string | number)[];
  chance?: number[];
  by?: "bot" | "clock";
}

/** What takes the rules to know, worked out from this seat's views at `seq` alone. */
export interface Advice {
  type: "advice";
  seq: number;
  game: any;
}

/** What changed in the advice, as `zootable_protocol.advice.patched` adds it. */
export interface AdvicePatch {
  type: "advice_patch";
  seq: number;
  game: { [key: string]: any };
}

export interface AnswerRequest {
  allow: boolean;
}

export interface AskHint {
  type: "ask_hint";
  id: string;
  seq: number;
}

/** `token` becomes the seat's once someone lets the asker in. */
export interface AskSeat {
  seat: number;
  token: string;
}

export interface Asked {
  id: string;
}

/** At a club's table: says who has a seat from now on. Before the start it may add one. */
export interface AssignEntry {
  type: "assign";
  /** Unix milliseconds. */
  at: number;
  seat: number;
  player: Seat;
}

/** Moves for the seat to act at `at`, within its turn. */
export interface Attempt {
  at: number;
  moves?: ((string | number)[])[];
}

export interface Award {
  /** What was counted. Each game has its own names; `took_part` is for nothing counted. */
  name: string;
  count: number;
  /** No other seat did it as often. */
  most?: boolean;
}

export interface Awards {
  /** One for each seat. */
  awards: { [key: string]: Award };
}

export interface ChancesAt {
  seq: number;
  /** Each seat's chance to win, going by every hand. They add up to 1. */
  chances: number[];
}

/** A spectator's reaction. The whole table is sent the same frame. */
export interface Cheer {
  type: "cheer";
  emote: Emote;
}

/** The turn's countdown, in milliseconds. Without `remaining`, none is running. */
export interface Clock {
  type: "clock";
  remaining?: number;
}

/** What is left out stays. */
export interface ClubChange {
  name?: string;
  /** The organiser's new token, which voids the old one. */
  token?: string;
  /** Draw a new join code, which voids the old one. */
  new_join?: boolean;
}

export interface ClubMade {
  club: string;
  /** The organiser's. */
  token: string;
  /** The join code, which lets a device see the club and take seats. */
  join: string;
}

export interface ClubResults {
  standings: Standing[];
  matches: MatchResult[];
}

export interface ClubSeat {
  player: Seat;
  member?: number;
  /** A device holds it. */
  held?: boolean;
  online?: boolean;
}

/** The first frame. The boards follow in updates. */
export interface ClubSnapshot {
  type: "snapshot";
  view: ClubView;
}

export interface ClubTable {
  match: string;
  status: Status;
  seats: { [key: string]: ClubSeat };
  /** By the organiser. */
  paused?: boolean;
}

export interface ClubUpdate {
  type: "update";
  /** A merge patch. */
  view: { [key: string]: any };
}

export interface ClubView {
  club: string;
  seq: number;
  name: string;
  join: string;
  /** The roster: names by id. */
  members: { [key: string]: string };
  /** The newest round's, from 0. One that was closed before it began is missing. */
  tables: { [key: string]: ClubTable };
  /** Only on the organiser's socket. */
  boards: { [key: string]: TableBoard };
  round?: RoundView;
  organiser?: boolean;
}

export type Code = "malformed" | "bad_name" | "bad_option" | "bad_first" | "bad_protocol" |
  "bad_record" | "bad_seq" | "no_such_game" | "too_large" | "bad_token" | "bad_origin" | "bad_host"
  | "bad_passphrase" | "not_host" | "not_your_seat" | "spectator" | "no_spectators" | "not_found" |
  "no_such_match" | "no_such_seat" | "no_such_request" | "table_full" | "too_few_players" |
  "seats_vacant" | "colour_taken" | "seat_online" | "already_seated" | "already_started" |
  "not_started" | "not_finished" | "finished" | "log_full" | "unreadable_match" | "not_your_turn" |
  "paused" | "illegal" | "stale" | "id_reused" | "cannot_undo" | "hints_off" | "cheers_off" |
  "rate_limited" | "server_full" | "store_full" | "unavailable";

export interface ConfigureEntry {
  type: "configure";
  /** Unix milliseconds. */
  at: number;
  options: { [key: string]: boolean | string };
  settings: Settings;
  first?: number;
}

export interface CreateEntry {
  type: "create";
  /** Unix milliseconds. */
  at: number;
  format: number;
  game: string;
  rules: number;
  seed: string;
  options: { [key: string]: boolean | string };
  settings: Settings;
  seats: Seat[];
  host?: number;
  first?: number;
  /** The table is one of a club's. The record does not say which. */
  club?: boolean;
}

/** The players that one browser holds. */
export interface DevicePlayers {
  players: KeptPlayer[];
}

export interface Done {
  seq: number;
}

/** Ends a match that its last player gives up, scored as it stands. */
export interface EndEntry {
  type: "end";
  /** Unix milliseconds. */
  at: number;
  seat: number;
  organiser?: boolean;
}

/** `seat` ended the match early, with nobody else there; without it, a club's organiser did. */
export interface Ended {
  type: "ended";
  seat?: number;
}

export interface Finished {
  type: "finished";
  scores: number[];
  winners: number[];
}

/** Brings a new seed, deals the secrets afresh, and leaves all seats but one vacant. */
export interface ForkEntry {
  type: "fork";
  /** Unix milliseconds. */
  at: number;
  seed: string;
  seat: number;
  player: Seat;
  chance?: number[];
}

/** Everything hidden from the table was dealt afresh: forget what was peeked at. */
export interface Forked {
  type: "forked";
}

export interface GameInfo {
  id: string;
  min_players: number;
  max_players: number;
  options: { [key: string]: OptionInfo };
  helpers: string[];
  colours: Colour[];
}

export interface GameProgress {
  game_id: string;
  /** Oldest first. */
  results: PlayedMatch[];
  rivals: Rival[];
}

export interface HandOver {
  /** Absent takes the seat back. */
  bot?: Level;
}

/** Gives a person's seat to a bot or, without `bot`, back to the person. */
export interface HandOverEntry {
  type: "hand_over";
  /** Unix milliseconds. */
  at: number;
  seat: number;
  by: number;
  bot?: Level;
}

export interface HandedOver {
  type: "handed_over";
  seat: number;
  bot: Level;
  by: number;
}

export interface Happening {
  seq: number;
  events: { [key: string]: any }[];
}

export interface Health {
  status: "ok";
}

/** The first frame. Without a token, the socket is a spectator's. */
export interface Hello {
  type: "hello";
  protocol: number;
  token?: string;
  /** Follow each snapshot and each change of position with an `advice` frame. */
  advice?: boolean;
  /** With `advice`: after a change of position, send only an `advice_patch`, if any. */
  lean?: boolean;
}

export interface HelpersChanged {
  type: "helpers_changed";
  seat: number;
  helpers: string[];
}

/** The answer to `ask_hint`. It holds until the next move or undo after `seq`. */
export interface Hint {
  type: "hint";
  id: string;
  seq: number;
  action: (string | number)[];
  /** A name, which the client puts into words. */
  reason: string;
}

export interface HintEntry {
  type: "hint";
  /** Unix milliseconds. */
  at: number;
  seat: number;
}

export interface HintTaken {
  type: "hint_taken";
  seat: number;
}

export interface History {
  steps: Step[];
  seat?: number;
}

export interface Imported {
  match: string;
  /** It holds no seat, and serves only to delete the match. */
  token?: string;
}

/** Fills a vacant seat, or adds one after the last. */
export interface JoinEntry {
  type: "join";
  /** Unix milliseconds. */
  at: number;
  seat: number;
  player: Seat;
}

export interface Joined {
  type: "joined";
  seat: number;
  name: string;
}

export interface KeptPlayer {
  key: string;
  name?: string;
  avatar?: string;
}

export interface LastRoundCalled {
  type: "last_round";
  seat: number;
  /** A club's organiser did this, and `seat` is merely the host's. */
  organiser?: boolean;
}

export interface LastRoundEntry {
  type: "last_round";
  /** Unix milliseconds. */
  at: number;
  seat: number;
  /** A club's organiser did this, and `seat` is merely the host's. */
  organiser?: boolean;
}

export interface LeaveEntry {
  type: "leave";
  /** Unix milliseconds. */
  at: number;
  seat: number;
}

/** Before the start. The seats above move down by one, except in a fork. */
export interface Left {
  type: "left";
  seat: number;
  name: string;
}

export interface MatchResult {
  match: string;
  round: number;
  table: number;
  game: string;
  status: Status;
  updated: number;
  seats: ClubSeat[];
  result?: Result;
}

export interface MyMatches {
  matches: Summary[];
  /** Send it as `after` for the next page. */
  next?: string;
}

export interface MyProgress {
  games: GameProgress[];
  /** Forks, matches that were given up, and those that a robot played half of for the player. */
  left_out?: number;
  /** How many matches are still to be counted. Ask again for them. */
  pending?: number;
  /** There are older matches than are looked at. */
  more?: boolean;
}

export interface NewClub {
  name: string;
  roster?: string[];
}

export interface NewFork {
  at: number;
  name: string;
  seat?: number;
  token?: string;
  avatar?: string;
}

export interface NewKey {
  token: string;
}

export interface NewMatch {
  game: string;
  name: string;
  options?: { [key: string]: boolean | string };
  first?: number;
  token?: string;
  settings?: Settings;
  colour?: Colour;
  avatar?: string;
}

export interface NewRound {
  game: string;
  /** A name is the first member so called who has no seat yet, or else a new member. */
  tables: ((string | Occupant)[])[];
  options?: { [key: string]: boolean | string };
  settings?: Settings;
  helpers?: string[];
  devices?: Devices;
  /** Sent again under the same id, a round is dealt once. */
  id?: string;
  /** How many rounds its sender knew of. If another has been dealt since: 409 `stale`. */
  after?: number;
}

/** A person gives `name`; the host gives `bot`. `colour` is a wish, met if it is free. */
export interface NewSeat {
  name?: string;
  bot?: Level;
  token?: string;
  /** Which vacant seat to take. One in a rematch is kept for whoever had it. */
  seat?: number;
  colour?: Colour;
  avatar?: string;
}

/** Exactly one of: a member by id, someone new to the roster by name, or a bot. */
export interface Occupant {
  member?: number;
  name?: string;
  bot?: Level;
}

export interface OptionInfo {
  default: boolean | string;
  choices: (boolean | string)[];
}

export interface PastHint {
  seat: number;
  action: (string | number)[];
  /** One of the game's `HintReason`. */
  reason: string;
  /** From `…/review/hint`: what to try, to reach this position. Absent if no move followed. */
  attempt?: Attempt;
}

export interface Pause {
  paused: boolean;
}

/** Stops the table, its clock and its bots, or lets them go on. */
export interface PauseEntry {
  type: "pause";
  /** Unix milliseconds. */
  at: number;
  seat: number;
  paused: boolean;
  organiser?: boolean;
}

export interface Paused {
  type: "paused";
  /** Absent when a club's organiser did it. */
  seat?: number;
}

/** Answered with `pong`. A browser cannot see the protocol's own pings. */
export interface Ping {
  type: "ping";
}

/** How one match went for the player. */
export interface PlayedMatch {
  match: string;
  seat: number;
  /** When it ended, in Unix milliseconds. */
  at: number;
  score: number;
  best_other: number;
  /** Alone or shared, and never with no points. */
  won: boolean;
  /** What the game trains, of the moves that the player made themselves. */
  counts: { [key: string]: number };
}

export interface Pong {
  type: "pong";
  seq: number;
}

export interface Presence {
  type: "presence";
  online: number[];
  watching: number;
  /** People who ask for an offline seat back. */
  requests?: SeatRequest[];
  /** The code of the rematch, once a player has asked for one. */
  rematch?: string;
  /** The seats that may do the host's work now. */
  leaders?: number[];
  /** The seat on turn, once it has kept the table waiting for long. */
  idle?: number;
  /** The host has been offline for longer than a reload takes, so leaders may change settings. */
  host_gone?: boolean;
}

/** What one seat sees beside the public view. */
export interface PrivateView {
  game: any;
  /** How many of its moves this seat can take back now. */
  undo?: number;
  /** Why it can go no further back within this turn. */
  undo_barrier?: UndoBarrier;
}

/** The body of every 4xx and 503. */
export interface Problem {
  code: string;
  message: string;
  /** With `bad_record`: what kind of fault the file has. */
  cause?: string;
  /** With `bad_record`: the first bad entry, from 1. */
  entry?: number;
}

/** A new name, colour, avatar or list of helpers for a seat. */
export interface ProfileEntry {
  type: "profile";
  /** Unix milliseconds. */
  at: number;
  seat: number;
  player: Seat;
}

/** What every viewer sees. */
export interface PublicView {
  game_id: string;
  status: Status;
  seats: { [key: string]: Seat };
  host: number;
  seed_hash: string;
  options: { [key: string]: boolean | string };
  settings: Settings;
  /** The game's own public view. Empty until the start, except in a fork. */
  game: any;
  /** Who begins. Absent while it is left to the lot. */
  first?: number;
  turn?: number;
  result?: Result;
  /** The host has called the last round. */
  last_round?: boolean;
  /** In a fork, the `seq` of the other match from which this one plays on. */
  forked_at?: number;
  /** The version of the game's rules, from 1. Only a first-release server leaves it out. */
  rules?: number;
  /** Nobody has a legal move until the table is resumed. The status is still `playing`. */
  paused?: boolean;
  /** It is a club's table, so its players cannot configure, delete, rematch or fork it. */
  club?: boolean;
  /** Only the club's organiser can resume it. */
  paused_by_organiser?: boolean;
}

export interface PushEndpoint {
  endpoint: string;
}

export interface PushKey {
  /** The server's public VAPID key, in base64url. */
  key: string;
}

export interface PushKeys {
  p256dh: string;
  auth: string;
}

export interface PutAway {
  put_away: boolean;
}

export interface QrCode {
  /** One string of 0 and 1 a row, 1 being dark, without the quiet border. */
  rows: string[];
}

export interface QrText {
  text: string;
}

export interface React {
  type: "react";
  emote: Emote;
}

export interface Reaction {
  type: "reaction";
  seat: number;
  emote: Emote;
}

/** A whole match. Entry `n`, from 1, moved it to `seq` `n`. */
export interface Record {
  format: number;
  game: string;
  rules: number;
  entries: (CreateEntry | JoinEntry | LeaveEntry | ConfigureEntry | ProfileEntry | StartEntry | ActEntry | UndoEntry | HintEntry | HandOverEntry | ReseatEntry | LastRoundEntry | ForkEntry | StopEntry | PauseEntry | EndEntry | AccessEntry | AssignEntry)[];
}

export interface Refused {
  type: "refused";
  code: string;
  message: string;
  id?: string;
}

/** Gives a seat to a new token, which the entry itself does not hold. */
export interface ReseatEntry {
  type: "reseat";
  /** Unix milliseconds. */
  at: number;
  seat: number;
  by: number;
}

/** `by`, or the operator if that is `seat`, let someone into a seat. Its old token is void. */
export interface Reseated {
  type: "reseated";
  seat: number;
  by: number;
}

export interface Result {
  scores: number[];
  winners: number[];
}

export interface Resumed {
  type: "resumed";
  seat?: number;
}

export interface Review {
  /** Before each turn's first move, and at the end. */
  chances: ChancesAt[];
  turns: ReviewedTurn[];
  seats: SeatReview[];
}

export interface ReviewProgress {
  /** From 0 to 1. */
  done: number;
}

export interface ReviewedTurn {
  seat: number;
  first: number;
  /** The `seq` of its first and last moves. It begins in the position at `first - 1`. */
  last: number;
  /** Moves that were taken back are left out. */
  played: ((string | number)[])[];
  /** The chance to win that its choices gave away, by what its player knew. 0 for a good turn. */
  loss: number;
  /** With a loss: from the start of the turn, to its end or to a move that shows something new. */
  better?: ((string | number)[])[];
  /** How many moves `better` and `played` have in common before they part. */
  shared?: number;
  /** What `better` does that `played` did not. For a seat's best turn, what it did. */
  why?: Why;
  /** For a best turn: the chance to win that it kept, beside moves made at random. */
  gain?: number;
  /** It was not the seat's own player who chose: a bot or the clock stood in, or it was copied. */
  by?: PlayedBy;
}

/** In how many matches the player finished ahead of a person, or of every robot of a level. */
export interface Rival {
  name?: string;
  avatar?: string;
  bot?: Level;
  ahead?: number;
  level?: number;
  behind?: number;
}

/** The whole new roster. */
export interface Roster {
  members: RosterLine[];
  /** The club's `seq` when the roster was read. If it has changed since: 409 `stale`. */
  seq?: number;
}

export interface RosterLine {
  name: string;
  /** Absent for someone new. */
  id?: number;
}

export interface RoundMade {
  matches: string[];
}

export interface RoundView {
  /** From 1. */
  number: number;
  game: string;
  rules: number;
  options: { [key: string]: boolean | string };
  settings: Settings;
  helpers: string[];
  devices: Devices;
}

/** Who sits in one place at a table. Everyone sees all of it. */
export interface Seat {
  name: string;
  colour: Colour;
  avatar?: string;
  bot?: Level;
  /** A person's seat that `bot` plays until they take it back. */
  away?: boolean;
  /** In a fork or a rematch: waiting for someone. `name` is who sat here before. */
  vacant?: boolean;
  helpers?: string[];
}

/** What is left out stays. `helpers` is the whole new list. */
export interface SeatChange {
  name?: string;
  colour?: Colour;
  avatar?: string;
  helpers?: string[];
}

/** A device asks for one member's seat or, without `member`, for a whole table. */
export interface SeatClaim {
  /** The device's own secret, from which its seats' tokens are made. */
  token: string;
  member?: number;
  /** Which table it would like, from 0. */
  table?: number;
  /** Only what it holds already; or else what no device holds; or what an offline one does. */
  take?: "free" | "offline" | "own";
}

export interface SeatRequest {
  id: string;
  seat: number;
}

/** An even share of the win, with `own`, `others` and `luck`, adds up to the seat's result. */
export interface SeatReview {
  /** How many turns the seat's own player chose. Only these are named below. */
  turns: number;
  /** Up to three indexes into `turns`, the costliest first. Empty: there was nothing to mend. */
  costliest: number[];
  /** What the seat's turns gave away, as 0 or less. */
  own: number;
  /** What the other seats' turns gave to it. */
  others: number;
  luck: number;
  /** How much of the result was luck, from 0 to 1. The rest was choices. */
  luck_share: number;
  /** An index into `turns`. */
  best?: number;
}

export interface Seated {
  match: string;
  seat: number;
  /** Absent for a bot. */
  token?: string;
}

export interface SeatsClaimed {
  match: string;
  round: number;
  table: number;
  tokens: string[];
}

/** The player is looking at the match as of `seq`, and needs no alert of it. */
export interface Seen {
  type: "seen";
  seq: number;
}

export interface ServerInfo {
  version: string;
  build: string;
  /** Who can follow an invitation: this computer alone, the home network, or anyone. */
  reach: "computer" | "network" | "public";
  /** Whether making, forking or importing a match takes the `Zootable-Passphrase` header. */
  passphrase: boolean;
  /** The base of invitations. Absent when the address that the caller used is the right one. */
  url?: string;
}

/** How a table is run, whatever its game. The host may change these until the end. */
export interface Settings {
  undo: boolean;
  hints: boolean;
  spectators: boolean;
  listed: boolean;
  /** Seconds a turn, after which a bot finishes it. 0 is no clock. */
  clock: number;
  /** The least time that a bot takes over a move. */
  pace: number;
  /** False keeps spectators from cheering. It is left out until the host has chosen. */
  cheers?: boolean;
}

export interface SettingsChange {
  undo?: boolean;
  hints?: boolean;
  spectators?: boolean;
  listed?: boolean;
  clock?: number;
  pace?: number;
  cheers?: boolean;
}

/** The whole of what a viewer sees. It may come at any time, even with a lower `seq`. */
export interface Snapshot {
  type: "snapshot";
  seq: number;
  public: { [key: string]: any };
  seat?: number;
  private?: { [key: string]: any };
  legal?: ((string | number)[])[];
  /** Names the browser client that this server hands out. */
  build?: string;
}

/** Over the finished matches. Those with equal wins and points share a place. */
export interface Standing {
  place: number;
  member: number;
  name: string;
  played: number;
  wins: number;
  points: number;
}

export interface Start {
  first?: number;
}

export interface StartEntry {
  type: "start";
  /** Unix milliseconds. */
  at: number;
  /** Absent: drawn by lot, as the first outcome in `chance`. */
  first?: number;
  chance?: number[];
}

export interface Started {
  type: "started";
  first: number;
}

/** One entry as a viewer saw it. The first step's patches apply to empty objects. */
export interface Step {
  seq: number;
  at: number;
  /** The entry's type. */
  kind: string;
  public: { [key: string]: any };
  events: { [key: string]: any }[];
  private?: { [key: string]: any };
  /** With `seat=all`: a patch for each seat. */
  privates?: { [key: string]: { [key: string]: any } };
  scores?: number[];
  /** With `advice=1`: a patch for each seat whose advice changed. */
  advice?: { [key: string]: { [key: string]: any } };
}

/** Ends a match whose log is full, scored as it stands. */
export interface StopEntry {
  type: "stop";
  /** Unix milliseconds. */
  at: number;
}

/** A browser's `PushSubscription`, with the language of its alerts. */
export interface Subscription {
  endpoint: string;
  keys: PushKeys;
  language?: "en" | "zh";
}

/** A table from outside: enough to join it, or to list it. */
export interface Summary {
  match: string;
  game_id: string;
  status: Status;
  seq: number;
  seats: { [key: string]: Seat };
  host: number;
  settings: Settings;
  /** When the last entry was made, in Unix milliseconds. */
  updated: number;
  online?: number[];
  turn?: number;
  result?: Result;
  /** The caller's, if its token holds one here. */
  seat?: number;
  /** The caller's token has asked for a seat, and awaits the answer. */
  asking?: boolean;
  /** The version of the game's rules, from 1. Only a first-release server leaves it out. */
  rules?: number;
  paused?: boolean;
  /** The match waits for the caller's move. */
  waits?: boolean;
  /** With `asking`: the request's id. */
  request?: string;
  /** In a key's own list: the seats that someone asks to have back. */
  asked_for?: number[];
  /** In a key's own list: the code of a rematch that keeps a seat for it. */
  rematch?: string;
}

/** A table as a spectator sees it. */
export interface TableBoard {
  seq: number;
  public: PublicView;
  /** The player on turn has kept it waiting for long. */
  stuck?: boolean;
}

/** What is left out stays. `options` and `first` can change only before the start. */
export interface TableChange {
  options?: { [key: string]: boolean | string };
  settings?: SettingsChange;
  /** `null` leaves it to the lot. */
  first?: number | null;
}

export interface TakenBack {
  type: "taken_back";
  seat: number;
}

/** The clock ran out, and a bot finishes this turn. */
export interface TimedOut {
  type: "timed_out";
  seat: number;
}

export interface Tried {
  seat: number;
  position: TriedPosition;
  /** Once the turn is over. */
  verdict?: Verdict;
}

export interface TriedLine {
  seat: number;
  /** Before the first move, and after each. */
  positions: TriedPosition[];
}

/** What the seat would have been sent. */
export interface TriedPosition {
  public: { [key: string]: any };
  private: { [key: string]: any };
  /** Empty once the turn is over. */
  legal: ((string | number)[])[];
  advice: any;
  /** Of the move that led here. */
  events: { [key: string]: any }[];
  /** Until the turn is over. Along a better turn, it is that turn's next move, with its reason. */
  hint?: PastHint;
}

export interface TurnBegan {
  type: "turn";
  seat: number;
}

export interface Undo {
  type: "undo";
  id: string;
  seq: number;
  /** Go back as far as the turn allows, not by one move. */
  all?: boolean;
}

export interface UndoEntry {
  type: "undo";
  /** Unix milliseconds. */
  at: number;
  seat: number;
  moves: number;
}

export interface Undone {
  type: "undone";
  seat: number;
  moves: number;
}

/** One entry. `public` and `private` are merge patches; `legal` is the whole list. */
export interface Update {
  type: "update";
  seq: number;
  public: { [key: string]: any };
  events: { [key: string]: any }[];
  private?: { [key: string]: any };
  legal?: ((string | number)[])[];
  /** The entry left the position as it was, so hints and advice still hold. */
  same_position?: boolean;
}

export interface Verdict {
  /** Beside the turn that was played. Both are judged by what the seat knew, not by their luck. */
  outcome: Outcome;
  /** Of the turn tried. 0: nothing better is known. Here small slips count too. */
  loss: number;
  played_loss: number;
  /** What the better of the two does. Absent when they are the same. */
  why?: Why;
}

export interface ViewAt {
  seq: number;
  public: { [key: string]: any };
  private?: { [key: string]: any };
}

/** What a turn achieves: a name from the game's `ReviewReason`, and the facts to word it. */
export interface Why {
  name: string;
  card?: string;
  points?: number;
  count?: number;
  /** A colour of bamboo, a deck or an animal. */
  kind?: string;
  rival?: number;
}
