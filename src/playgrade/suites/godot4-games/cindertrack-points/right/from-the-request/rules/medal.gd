class_name Medal
extends RefCounted
## The medals, from worst to best.

enum { NONE, BRONZE, SILVER, GOLD }

const WORDS: Array[String] = ["", "BRONZE", "SILVER", "GOLD"]
const COLOURS: Array[Color] = [Color.TRANSPARENT, Color("b87333"), Color("c0c8d0"), Color("f2c230")]


static func for_place(place: int) -> int:
	return maxi(GOLD + 1 - place, NONE)


static func opens_next_meet(medal: int) -> bool:
	return medal >= SILVER
