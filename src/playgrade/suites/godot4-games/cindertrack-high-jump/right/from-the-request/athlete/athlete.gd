class_name Athlete
extends Node2D
## A figure in a lane. Events move him in metres, and he looks the part.

signal footfall
signal scuffed

const STRIDE_LENGTH := 3.4
const RUN_FRAMES := 8

## Along the lane.
var metres := 0.0:
	set(value):
		metres = value
		position.x = value * Units.PIXELS_PER_METRE
## Above the ground.
var lift := 0.0:
	set(value):
		lift = value
		position.y = ground - value * Units.PIXELS_PER_METRE
		_shadow.position.y = value * Units.PIXELS_PER_METRE
## In metres a second.
var speed := 0.0

## The y of his line.
@onready var ground := position.y
@onready var _figure: AnimatedSprite2D = $Figure
@onready var _shadow: Sprite2D = $Shadow
@onready var _tag: Label = $Tag
@onready var _dust: CPUParticles2D = $Dust


func dress(rival: Rival) -> void:
	var cloth := _figure.material.duplicate() as ShaderMaterial
	cloth.set_shader_parameter(&"kit", rival.kit)
	cloth.set_shader_parameter(&"skin", rival.skin)
	_figure.material = cloth
	_tag.text = rival.surname


func pose(pose_name: StringName) -> void:
	_figure.animation = pose_name


## Moves him on at his speed, with legs to match.
func run(delta: float) -> void:
	metres += speed * delta
	if speed < 0.05:
		pose(&"stand")
		return
	pose(&"run")
	var frame := int(metres / STRIDE_LENGTH * RUN_FRAMES) % RUN_FRAMES
	if frame != _figure.frame and frame % 4 == 0:
		footfall.emit()
	_figure.frame = frame


func fly(flight: Flight) -> void:
	metres = flight.along()
	lift = flight.height()


func kick_up_dust() -> void:
	_dust.restart()
	scuffed.emit()


func go_to_start(pose_name: StringName) -> void:
	metres = 0.0
	lift = 0.0
	speed = 0.0
	pose(pose_name)


## All that there is to him in this frame.
func look() -> Dictionary:
	return {
		"metres": metres,
		"lift": lift,
		"speed": speed,
		"pose": _figure.animation,
		"frame": _figure.frame,
	}


func show_look(seen: Dictionary) -> void:
	metres = seen.metres
	lift = seen.lift
	speed = seen.speed
	pose(seen.pose)
	_figure.frame = seen.frame
