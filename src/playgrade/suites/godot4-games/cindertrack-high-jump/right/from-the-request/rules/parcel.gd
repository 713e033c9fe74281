class_name Parcel
extends RefCounted
## Packs plain data into text for the club's file. Unlike JSON, it keeps every bit of every number.


static func pack(data: Variant) -> String:
	return Marshalls.raw_to_base64(var_to_bytes(data).compress(FileAccess.COMPRESSION_GZIP))


## Gives the fallback unless the text holds something of the same type.
static func unpack(text: String, fallback: Variant) -> Variant:
	if text.is_empty():
		return fallback
	var bytes := Marshalls.base64_to_raw(text).decompress_dynamic(-1, FileAccess.COMPRESSION_GZIP)
	var data: Variant = null if bytes.is_empty() else bytes_to_var(bytes)
	return data if typeof(data) == typeof(fallback) else fallback
