class_name Medal
extends RefCounted
## Medals are ranked, so that the greater is the better.

enum { NONE, BRONZE, SILVER, GOLD }

const NAMES: Array[String] = ["NO", "BRONZE", "SILVER", "GOLD"]
const COLOURS: Array[Color] = [Color.BLACK, Color("b87333"), Color("c0c8d0"), Color("f2c230")]


static func won_in(campaign: Campaign) -> int:
	return GOLD + 1 - Standings.place(campaign, Standings.total(campaign.marks))
