export default `
# Touch the Animals

A game of shapes and touch for 3 to 6 players, first published by 亞灣文具 in one box with Safari. Feel in the bag for the animal that a mission card needs. The first player with three cards wins.

{shapes}

## Setting up

All 30 animals are in the bag: six each of chicken, monkey, pig, rabbit and sheep. Three empty habitats lie on the table: {food} food, {water} water and {nest} nest. Four of the 22 mission cards lie face down in a row.

> **Ruling:** a habitat has room for any number of animals.

## 1. Reach in, or peek

- {bag} **Reach** into the bag, feel for the animal you want, grab it, and put it on any habitat.
- {eye} **Or peek** at one face-down card. Only you see it, and it turns back: remember it!

> **Ruling:** one animal of each kind in the bag comes under your hand, so if you feel well you always find what is there.

## 2. Try a mission, if you like

Turn one card up for good. If its habitat **has the card's animals**, whatever else is there, you keep the card. Those animals go back into the bag, and a new card is laid face down. If not, nothing is lost.

{contains}

> **Ruling:** you may try a card that is already face up instead.

## The end

Whoever takes a third card wins at once. Two rulings keep a game from getting stuck.

> **Ruling:** if a turn begins and ends with an empty bag, every animal goes back into it, and the row is shuffled into the pile and dealt again face down.

> **Ruling:** after two whole rounds in which nobody reaches in, nobody may peek until someone does, unless the bag is empty.

## Feeling on a screen

{hand} It is dark in the bag. Each numbered lump is a different animal, lying any way up. Choose one and rub it with a finger or the mouse. A little window shows the part that you are touching, and soon fades. You hear each edge, and feel it on a device that can vibrate. Take as long as you like, or just grab one.

With a keyboard or a screen reader, you feel one part at a time in words, such as "long ears". The menu offers this to fingers too.

Each player chooses their own help in the menu, so a small child can play a grown-up. The table sees who has help.

- **Bigger window**, **Slower fade** and **Whole shape** make feeling easier.
- **Remember my peeks** keeps the cards that you have peeked at visible to you.
- **Light up matches** marks a habitat that has the animals of a card you can see.

Your device is sent the lumps' outlines, though never their names, so a modified client could recognise them. It would gain nothing over a player who feels well.

## What is our own

We worked from a description of the game that does not show its cards. The faces of the 22 mission cards are our own design, balanced with simulated players only. The pictures, the outlines and the way of feeling on a screen are ours too. A **ruling** settles something that the description leaves open.
`;
