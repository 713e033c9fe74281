// JSON values. Reading one as the wrong type gives that type's empty value, since the engine is
// built without exceptions.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace playgrade {

class Json {
public:
    enum class Type { null, flag, number, text, list, object };

    Json() = default;
    Json(bool flag) : type_(Type::flag), number_(flag) {}
    Json(int number) : type_(Type::number), number_(number) {}
    Json(double number) : type_(Type::number), number_(number) {}
    Json(std::string text) : type_(Type::text), text_(std::move(text)) {}
    Json(const char* text) : Json(std::string(text)) {}

    static Json list(std::vector<Json> items = {});
    static Json object(std::initializer_list<std::pair<const char*, Json>> fields = {});
    // The protocol's form of a vector or a colour.
    static Json vector(std::initializer_list<double> coordinates);
    static std::optional<Json> parse(std::string_view source);

    Type type() const { return type_; }
    bool is_null() const { return type_ == Type::null; }
    double number() const { return number_; }
    const std::string& text() const { return text_; }
    const std::vector<Json>& items() const { return items_; }
    const Json& at(std::size_t index) const;
    const Json& field(std::string_view key) const;

    void add(Json item) { items_.push_back(std::move(item)); }
    void add(std::string key, Json value);
    std::string dump() const;

private:
    void dump_to(std::string& out) const;

    Type type_ = Type::null;
    double number_ = 0;
    std::string text_;
    std::vector<std::string> keys_;  // of an object, one for each item
    std::vector<Json> items_;
};

std::string base64(const void* bytes, std::size_t size);

}  // namespace playgrade
