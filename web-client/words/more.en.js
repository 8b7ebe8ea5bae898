/** @type {import("../kit/board.d.ts").Words} Loaded on demand, by `loadMoreWords`. */
export default {
  "menu.look_back": "Look back",
  "menu.invite": "Invitation",
  "menu.invite.about":
    "The table's code is {code}. Players use this link to come back, and others to watch.",
  "menu.television": "On a TV",
  "menu.television.about":
    "Open this link on a big screen. It shows the table, and nobody's secrets.",
  "menu.help": "Help for me",
  "menu.tips": "Tips as I play",
  "menu.grown_ups": "For grown-ups: seats and settings",
  "menu.my_seat": "One of these seats is mine",
  "menu.move": "Move my seat to another device",
  "menu.move.about":
    "Open this on your other device. Whoever has it can play as you, so keep it to yourself.",
  "menu.hand_over": "Let a robot play for me",
  "menu.hand_over.about": "You can take your seat back at any time.",
  "menu.replace": "Let a robot play for {name}",
  "menu.replace.about": "{name} is away, and can take the seat back later.",
  "menu.last_round": "Call the last round",
  "menu.last_round.about":
    "Everyone gets the same number of turns, and then the game is scored. This cannot be taken back.",
  "menu.delete": "Delete this game",
  "menu.delete.about": "The game and its replay will be gone for everyone.",
  "menu.seed": "Fair dice",
  "menu.seed.about":
    "This fingerprint was fixed before the first roll. Afterwards, “zootable verify” on the record prints the same one if no roll was changed.",
  "menu.pause": "Pause",
  "menu.resume": "Resume",
  "menu.nudge": "Tell {name} it's their turn",
  "menu.nudge.about": "Copy this line, and paste it into LINE or a message.",
  "menu.nudge.line": "{name}, it's your turn in {game}!",
  "menu.nudge.copy": "Copy",
  "menu.plays_here": "{name} plays on this device",
  "menu.plays_here.about":
    "This asks the table for {name}'s seat. Once someone lets them in, their other devices are shut out of this game.",
  "menu.end": "End this game",
  "menu.end.about": "It is scored as it stands, for everyone. This cannot be taken back.",
  "menu.put_away": "Put away",
  "menu.put_away.about":
    "It leaves your list and sends you no alerts. You keep your seat, and can bring it back.",
  "menu.bring_back": "Bring back to my games",
  "menu.unlist": "Take off this list",
  "menu.unlist.about": "The replay stays on the server, for anyone who has its link.",

  "ask.title": "Were you playing? Ask for your seat back.",
  "ask.waiting": "Waiting for someone at the table to let {name} back in…",
  "ask.lasts": "You may close this page: the request waits for seven days.",
  "ask.nobody_there":
    "Nobody is at the table now, so ask another player to open the game. The request waits for seven days.",
  "ask.not_let_in": "Nobody let you in. You can ask again.",
  "ask.online":
    "{name} has this game open in another tab or on another device. If that is you, close it there, and then try again here.",
  "ask.alone": "Only robots play with {name}, so nobody here can let you in.",
  "ask.copy_key":
    "In the browser where you were playing, Menu → For grown-ups → Move my seat gives a link that lets you straight in.",
  "ask.operator": "If that browser is gone, whoever runs the server can make you a link with:",

  "players.about":
    "Each player has a secret key to all their games. There is no account and no password.",
  "players.none":
    "Nobody has played here yet. To bring your games over, open this sheet on your old device and choose Copy to another device.",
  "players.add": "Add a player",
  "players.choose": "Play as {name}",
  "players.remove": "Remove from this device",
  "players.remove.about":
    "This device forgets {name}'s key. Unless another device has it, {name} must ask for each seat back.",
  "players.alerts": "Alert me when it's my turn",
  "players.alerts.about": "Only while you are not looking at the game.",
  "players.no_alerts":
    "Turn alerts need an https:// address, and on an iPhone or iPad, Add to Home Screen.",

  "key.copy": "Copy to another device",
  "key.copy_all": "Copy everyone to another device",
  "key.copy.about":
    "Open this on the other device, or paste it there under “Have a code?”. It copies the key to all the games of {names}: whoever has it can play them, so send it to nobody else.",
  "key.shut_out": "Shut other devices out",
  "key.shut_out.about":
    "{name} gets a new key, which only this device has. Other devices and old links lose all of {name}'s seats.",
  "key.shut_out.done": "Only this device has the key now.",
  "key.arrive": "Play as {names} here?",
  "key.arrive.about":
    "This link copies the key to all the games of {names}. Go on only if it came from your own device.",
  "key.arrive.both": "Yes, and keep my other devices",
  "key.arrive.alone": "Yes, and shut other devices out",
  "key.no_games":
    "This key has no games on this server. If you expected some, it was replaced: make a new link.",

  "refusal.bad_key_link":
    "This link is cut off, or has been cleared from the page. Open it again from your other device.",
  "refusal.others_present": "Another player is at the table. Call the last round there instead.",
  "refusal.alerts_blocked":
    "This browser blocks alerts from this site. Allow them in its settings.",
  "refusal.no_push": "This browser could not reach its alert service.",
};
