#include "json.h"

#include <cmath>
#include <cstdio>

namespace playgrade {
namespace {

const Json& nothing() {
    static const Json value;
    return value;
}

void quote(const std::string& text, std::string& out) {
    out += '"';
    for (const char character : text) {
        if (character == '"' || character == '\\' || static_cast<unsigned char>(character) < 32) {
            char escape[16];
            std::snprintf(escape, sizeof escape, "\\u%04x", static_cast<unsigned>(character));
            out += escape;
        } else {
            out += character;
        }
    }
    out += '"';
}

std::string spell(double number) {
    if (!std::isfinite(number)) {
        return std::isnan(number) ? "\"nan\"" : number > 0 ? "\"inf\"" : "\"-inf\"";
    }
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.17g", number);
    return digits;
}

}  // namespace

Json Json::list(std::vector<Json> items) {
    Json made;
    made.type_ = Type::list;
    made.items_ = std::move(items);
    return made;
}

Json Json::object(std::initializer_list<std::pair<const char*, Json>> fields) {
    Json made;
    made.type_ = Type::object;
    for (const auto& [key, value] : fields) made.add(key, value);
    return made;
}

Json Json::vector(std::initializer_list<double> coordinates) {
    return object({{"vector", list(std::vector<Json>(coordinates.begin(), coordinates.end()))}});
}

const Json& Json::at(std::size_t index) const {
    return index < items_.size() ? items_[index] : nothing();
}

const Json& Json::field(std::string_view key) const {
    for (std::size_t index = 0; index < keys_.size(); ++index) {
        if (keys_[index] == key) return items_[index];
    }
    return nothing();
}

void Json::add(std::string key, Json value) {
    keys_.push_back(std::move(key));
    items_.push_back(std::move(value));
}

std::string Json::dump() const {
    std::string out;
    dump_to(out);
    return out;
}

void Json::dump_to(std::string& out) const {
    switch (type_) {
        case Type::null: out += "null"; return;
        case Type::flag: out += number_ != 0 ? "true" : "false"; return;
        case Type::number: out += spell(number_); return;
        case Type::text: quote(text_, out); return;
        case Type::list:
        case Type::object: break;
    }
    out += type_ == Type::list ? '[' : '{';
    for (std::size_t index = 0; index < items_.size(); ++index) {
        if (index) out += ',';
        if (type_ == Type::object) {
            quote(keys_[index], out);
            out += ':';
        }
        items_[index].dump_to(out);
    }
    out += type_ == Type::list ? ']' : '}';
}

std::string base64(const void* bytes, std::size_t size) {
    const char* digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const auto* data = static_cast<const unsigned char*>(bytes);
    std::string out((size + 2) / 3 * 4, '=');
    char* next = out.data();
    for (std::size_t start = 0; start < size; start += 3, next += 4) {
        unsigned group = 0;
        for (std::size_t at = start; at < start + 3; ++at) {
            group = group << 8 | (at < size ? data[at] : 0u);
        }
        for (std::size_t digit = 0; digit < 4 && digit <= size - start; ++digit) {
            next[digit] = digits[group >> (18 - 6 * digit) & 63];
        }
    }
    return out;
}

}  // namespace playgrade
