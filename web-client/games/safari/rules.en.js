export default `
# Safari

A game of memory and choices for 2 to 4 players, first published by 亞灣文具 in one box with Touch the Animals. Drive round the park, give animals a lift, and make a habitat look just like a mission card. The highest score wins.

{exact}

## Setting up

Seventeen tiles are shuffled into a ring: 2 starts, 3 binoculars and 12 habitats, four each of {food} food, {water} water and {nest} nest. At least six tiles lie between the starts, either way round. The bag holds 30 animals, six each of chicken, monkey, pig, rabbit and sheep, and every habitat gets one of them.

Five of the 22 mission cards lie face down in a row. Each player gets a friend card, face up, and parks on either start. Parking earns no token.

A car has room for 3 animals, and a habitat for 4.

## 1. Roll, or take an animal

- {die5} **Roll** both dice, choose one, and drive that many tiles clockwise.
- {bag} **Or take** a random animal from the bag into your car, if there is room. That is your whole turn.

## 2. Use the tile where you stop

| Tile | What happens |
|---|---|
| {start} **Start** | Take a token. Then each empty habitat, clockwise from your car, gets an animal from the bag. |
| {binoculars} **Binoculars** | You may peek at one face-down card. Only you see it, and it turns back: remember it! |
| {food} **A habitat** | Pick one animal up, or let one out. You must do one of the two if you can. |

Tiles that you drive past do nothing.

> **Ruling:** a full car must let an animal out, and at a full habitat you must pick one up. If both are full, or both empty, nothing happens.

## 3. Try a mission

Choose a face-up card, or turn one up for good. Then point at any habitat of the card's kind, wherever your car is. If it has **exactly** the card's animals, you keep the card and those animals, and a new card is laid face down. If not, nothing is lost.

> **Ruling:** you may pass instead of pointing. But while every card is face down, you must turn one up.

> **Ruling:** once the pile is empty, a gap in the row stays empty.

## The end

The game ends at once when the last token is taken, or when a habitat needs an animal and the bag is empty.

| For | Points |
|---|---|
| {card} Each mission card | 1 |
| {pig} Each animal won with a card | 1 |
| {token} Each token | 1 |
| {bow} One, two or three of your friend's kind in your car | 3, 4 or 5 |

In a tie, whoever has more mission cards wins. If that is level too, the win is shared.

> **Ruling:** tokens count in the final score, and other animals in your car do not.

## Advanced: swapping

{swap} The host can turn this on. When you stop at a habitat where another car stands, you may first trade one of your animals for one of theirs.

> **Ruling:** you choose both animals, which must be of different kinds, and the other player cannot refuse.

## Helpers

Each player can turn these on in the menu, and the table sees who has.

- {eye} **Remember my peeks** keeps the cards that you have peeked at visible to you.
- {star} **Light up matches** marks a habitat that matches a card you can see.

## What is our own

We worked from a description of the game that does not show its cards. The faces of the 22 mission cards, the even split of the habitats and the details of the friend cards are our own design, balanced with simulated players only. All the pictures are ours too. A **ruling** settles something that the description leaves open.
`;
