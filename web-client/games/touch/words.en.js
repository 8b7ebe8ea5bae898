import zoo from "../zoo/words.en.js";

/** @type {import("../../kit/board.d.ts").Words} */
export default {
  ...zoo,
  "board.label": "The bag, the habitats and the cards",
  "state.habitat": "{kind}: {animals}",

  "rules.shapes": "The animals and their shapes",
  "rules.feel": "{animal}: {feel}",
  "rules.contains": "A card with a pig and a sheep is won if both are there, even beside a rabbit.",

  "prompt.action": "Reach into the bag, or peek at a card.",
  "prompt.reach": "Reach into the bag!",
  "prompt.peek": "Peek at a card, and remember it.",
  "prompt.grab": "Rub to feel who it is. Grab the one you want!",
  "prompt.place": "Where shall the {animal} go?",
  "prompt.challenge": "Try a card, or pass.",

  "short.feel": "Feel in words",
  "short.grab": "This one!",
  "do.reach": "Reach into the bag:",
  "do.lump": "Lump {n} of {count}",
  "do.feel": "Feel another part of lump {n}",
  "do.grab": "Grab lump {n}",
  "do.any": "Just grab one",
  "do.place": "Put it at the {habitat}",
  "do.claim": "Try {card}",

  "feel.said": "Lump {n}: {part}",
  "feel.beak": "a pointed beak",
  "feel.big_feet": "big feet",
  "feel.comb": "a bumpy comb",
  "feel.curly_tail": "a curly tail",
  "feel.fan_tail": "a tail like a fan",
  "feel.floppy_ears": "floppy ears",
  "feel.four_legs": "four legs",
  "feel.long_arms": "long arms",
  "feel.long_ears": "long ears",
  "feel.long_tail": "a long tail",
  "feel.round_body": "a round body",
  "feel.round_ears": "round ears",
  "feel.round_head": "a round head",
  "feel.round_tail": "a little round tail",
  "feel.snout": "a flat snout",
  "feel.woolly_back": "a woolly back",

  "obstacle.must_reach": "Nobody has reached in for two rounds. It is time for the bag!",
  "obstacle.all_face_up": "Every card is face up already.",
  "obstacle.none_face_up": "No card is face up yet.",

  "event.reach": "{name} is feeling in the bag…",
  "event.grab": "{name} pulled out {animal}!",
  "event.place": "{name} put {animal} {place}.",
  "event.bag_refilled": "The bag was empty, so every animal went back in.",

  "hint.feels_right": "This one feels like an animal that a card needs.",
  "hint.give_nothing_away": "This brings no face-up card closer for the others.",
  "hint.complete_mission": "One more animal completes a card.",
  "hint.prepare_mission": "This brings a card closer.",
  "hint.might_match": "This could complete a card that is face down.",
  "hint.feels_harmless": "You can place this one without giving a card away.",

  "tip.action":
    "Be the first to win three cards. A card shows which animals must be at which place.",
  "tip.grab": "Each number is a different animal. Rub the dark lump, and look for ears and tails.",
  "tip.place": "Put the animal where a card wants it. Careful: anyone may use it!",
  "tip.challenge": "You win a card if its place has its animals. Others may be there too.",
  "tip.peek":
    "Remember that card, which the others were not shown. If its place has its animals, try it!",
  "helper.wide_window": "Bigger window",
  "helper.wide_window.about": "Rubbing uncovers more of the shape.",
  "helper.slow_fade": "Slower fade",
  "helper.slow_fade.about": "What you have rubbed stays for three seconds.",
  "helper.whole_outline": "Whole shape",
  "helper.whole_outline.about": "For the youngest: no rubbing needed.",
  "preference.feel_words": "Feel in words",
  "preference.feel_words.about": "Adds a button that names one part at a time, as with a keyboard.",
};
