#include "json.h"

#include <cstdlib>

namespace playgrade {
namespace {

constexpr int most_depth = 64;

void append_utf8(unsigned long code, std::string& out) {
    const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const unsigned long marks[] = {0, 0xC0, 0xE0, 0xF0};
    out += static_cast<char>(marks[more] | code >> 6 * more);
    for (int left = more - 1; left >= 0; --left) {
        out += static_cast<char>(0x80 | (code >> 6 * left & 63));
    }
}

class Reader {
public:
    explicit Reader(std::string_view source) : rest_(source) {}

    std::optional<Json> whole() {
        Json found = value(0);
        skip_spaces();
        if (has_failed_ || !rest_.empty()) return std::nullopt;
        return found;
    }

private:
    Json value(int depth) {
        require(depth < most_depth);
        if (has_failed_ || token("null")) return {};
        if (token("true")) return true;
        if (token("false")) return false;
        if (token("\"")) return text();
        if (token("[")) return members(Json::list(), "]", depth);
        if (token("{")) return members(Json::object(), "}", depth);
        const std::string digits(take(rest_.find_first_not_of("+-.0123456789eE")));
        char* end = nullptr;
        const double number = std::strtod(digits.c_str(), &end);
        require(!digits.empty() && !*end);
        return number;
    }

    Json members(Json into, std::string_view closing, int depth) {
        if (token(closing)) return into;
        do {
            if (into.type() == Json::Type::list) {
                into.add(value(depth + 1));
                continue;
            }
            require(token("\""));
            std::string key = text();
            require(token(":"));
            into.add(std::move(key), value(depth + 1));
        } while (!has_failed_ && token(","));
        require(token(closing));
        return into;
    }

    std::string text() {
        std::string out;
        while (!has_failed_) {
            out += take(rest_.find_first_of("\"\\"));
            if (next_is("\"")) break;
            if (next_is("\\u")) {
                append_utf8(code_point(), out);
                continue;
            }
            require(next_is("\\") && !rest_.empty());
            const std::size_t which = std::string_view("\"\\/bfnrt").find(take(1));
            require(which != std::string_view::npos);
            if (!has_failed_) out += "\"\\/\b\f\n\r\t"[which];
        }
        return out;
    }

    unsigned long code_point() {
        const unsigned long first = code_unit();
        if (first >> 10 != 0xD800 >> 10 || !next_is("\\u")) return first;
        return 0x10000 + ((first & 1023) << 10) + (code_unit() & 1023);
    }

    unsigned long code_unit() {
        const std::string digits(take(4));
        const bool is_hex = digits.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos;
        require(digits.size() == 4 && is_hex);
        return has_failed_ ? 0 : std::strtoul(digits.c_str(), nullptr, 16);
    }

    std::string_view take(std::size_t most) {
        const std::string_view taken = rest_.substr(0, most);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    bool next_is(std::string_view word) {
        return rest_.substr(0, word.size()) == word && !take(word.size()).empty();
    }

    bool token(std::string_view word) {
        skip_spaces();
        return next_is(word);
    }

    void skip_spaces() { take(rest_.find_first_not_of(" \t\r\n")); }
    void require(bool fact) { has_failed_ = has_failed_ || !fact; }

    std::string_view rest_;
    bool has_failed_ = false;
};

}  // namespace

std::optional<Json> Json::parse(std::string_view source) { return Reader(source).whole(); }

}  // namespace playgrade
