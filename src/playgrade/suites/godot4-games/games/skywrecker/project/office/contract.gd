class_name Contract
extends Resource
## The terms of one job.

@export var id := ""
@export var title := ""
@export_multiline var brief := ""
@export_file var site := ""
## The share of the condemned blocks that must come down, in percent.
@export_range(1, 100) var quota := 70
## Seconds within which the job earns a star for speed.
@export var par := 90.0
