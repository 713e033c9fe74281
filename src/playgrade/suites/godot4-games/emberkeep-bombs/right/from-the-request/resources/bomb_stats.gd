class_name BombStats
extends Resource
## The numbers behind Wren's bombs.

## How many fit in the bag.
@export var capacity := 8
## How many may burn at once.
@export var most_lit := 3
## Seconds from being set down to going off.
@export var fuse := 2.0
## Seconds from being caught in another blast to going off.
@export var chain_delay := 0.2
## How far the blast reaches, in pixels.
@export var reach := 40.0
@export var shake := 5.0
## What the blast does to monsters and props.
@export var attack: Attack
## What the blast does to the player.
@export var backfire: Attack
