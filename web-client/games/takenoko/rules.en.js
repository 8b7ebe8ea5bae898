export default `
# Takenoko

A game by Antoine Bauza for 2 to 4 players. The emperor has been given a panda, and wants a bamboo garden fit for it. You all build the same garden, but each of you holds secret cards that ask for different things. Complete them to score; the highest score wins.

{garden}

## Setting up

The garden begins as a pond, with the panda and the gardener on it. Each player gets one card of each kind. Beside the garden wait 27 plots (11 green, 9 yellow, 7 pink), 20 channels and 3 chips of each improvement.

## Your turn

- **The weather** is rolled for you, except on your first turn.
- **Take two different actions.**
- **Claim** your completed cards, and end your turn.

## The five actions

| Action | What happens |
|---|---|
| {draw_plots} **Plot** | Look at the top three plots and lay one on an empty space that touches the pond, or at least two plots. The others go under the pile. |
| {take_channel} **Channel** | Take a channel into your reserve. Lay it now or in a later turn. |
| {gardener} **Gardener** | Move him in a straight line, as far as you like but not across a gap. Bamboo grows on his plot and on each neighbour of the same colour, wherever there is water. |
| {panda} **Panda** | Move it in the same way. It eats one section where it stops, and you keep that section. |
| {draw_card} **Card** | Draw from one of the three decks. You may hold five cards. A card that is already complete when drawn is replaced. |

The two figures may pass or share any tile, the pond included. If fewer than two actions are open to you, take what you can.

> **Ruling:** the gardener tends his plot's watered neighbours even when his own plot is dry.

> **Ruling:** a replaced card goes under its deck, unseen by the others. If every card in the deck is complete, you keep the top one.

## Water and bamboo

A plot is **watered** if it touches the pond, has a channel along one of its edges, or has a watershed. A dry plot looks pale and cracked, and nothing grows on it.

{water}

A plot sprouts at the moment it first gets water. Each growth adds one section, and a stalk stops at four.

> **Ruling:** a channel lies between two plots, one to an edge. One of its ends must touch the pond or another channel. A watershed feeds no channel.

> **Ruling:** bamboo sections never run out.

## Improvements

Some plots have one printed on them. A chip adds one to a plot that has no improvement and no bamboo.

| Improvement | Effect |
|---|---|
| {watershed} **Watershed** | The plot is always watered. |
| {enclosure} **Enclosure** | The panda cannot eat here. |
| {fertilizer} **Fertilizer** | Bamboo grows two sections at a time. |

> **Ruling:** a plot that the panda has eaten bare may take a chip.

> **Ruling:** you may lay a chip from your reserve together with a new plain plot, before it sprouts.

## The weather

| Face | Effect |
|---|---|
| {sun} **Sun** | You may take a third action. |
| {rain} **Rain** | One watered plot of your choice grows. |
| {wind} **Wind** | Your two actions may be the same. |
| {storm} **Storm** | The panda leaps to any tile, or stays where it is, and eats. |
| {clouds} **Clouds** | Take an improvement chip. If none is left, choose another weather. |
| {any} **Wild** | Pick any of the other faces. |

> **Ruling:** you may skip rain, a storm or a chip, but when you are to choose the weather you must.

> **Ruling:** the sun's third action must differ from the other two. A storm does not use up your panda action.

## Free moves

Laying a channel, placing a chip and claiming a card cost no action. Do as many as you like in your own turn, except in the middle of another choice.

> **Ruling:** you may claim a card as soon as it is complete, before your actions are over.

## The cards

| Kind | Complete when |
|---|---|
| {deck-plot} **Plot** | Its pattern of watered plots is anywhere in the garden. It may be turned, but not mirrored. |
| {deck-gardener} **Gardener** | The stalks stand at exactly the height shown. A single stalk needs the improvement shown, or none at all; the stalks of a group may stand anywhere. |
| {deck-panda} **Panda** | You have the eaten sections shown. Claiming the card spends them. |

It does not matter who built the pattern or grew the bamboo. You must claim completed cards before you end your turn. Cards left in your hand cost nothing.

## The end

The first player to claim 9 cards (8 with three players, 7 with four) takes the **emperor**, worth 2 points, and finishes the turn. Every other player then has one more turn.

Add up your claimed cards and the emperor. A tie goes to whoever claimed the most panda cards, and is otherwise shared.

> **Ruling:** if nobody has the emperor and ten rounds go by with no plot laid and no card drawn or claimed, the game ends and is scored as it stands.

## Options

A **short game** gives the emperor for 5 cards.

The boxed game's rulebook and an article that describes the game differ on four points. When you set up a table, one tap chooses either set, and each point can also be changed alone. The rules above are the usual table's: the box's plots, and otherwise the article's.

| Point | As in the box | As in the article |
|---|---|---|
| **Plots** | 11 green, 9 yellow | 9 green, 11 yellow |
| **A tie goes to** | Most points on panda cards | Most panda cards |
| **A completed card** | May be held back | Must be claimed |
| **A card drawn complete** | Is kept | Is replaced |
`;
