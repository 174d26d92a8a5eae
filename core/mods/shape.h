#pragma once

#include "core/base/json_node.h"

#include <functional>

/// Says what a piece of JSON must look like. Each throws InputError with the place, or gives the
/// value with its keys spelt properly and its numbers in SI.
namespace hardstart::shape {

using Shape = std::function<QJsonValue(const JsonNode &)>;

enum Need { Optional, Required };
struct Key {
    QString name;
    Shape shape;
    Need need = Optional;
};

QJsonValue text(const JsonNode &node);
QJsonValue flag(const JsonNode &node);
/// Letters, digits, "-" and "_", in lower case.
QJsonValue name(const JsonNode &node);
/// "#rrggbb"
QJsonValue colour(const JsonNode &node);
/// A number, a string or true or false, as it is.
QJsonValue scalar(const JsonNode &node);

Shape number(double least, double most, Quantity quantity = Quantity::Number);
Shape whole(int least, int most);
Shape oneOf(QStringList words);
Shape orNull(Shape shape);
Shape object(std::vector<Key> keys);
/// An object with keys of any name.
Shape mapOf(Shape value);
/// A list with one item of each shape.
Shape row(std::vector<Shape> items);
Shape listOf(Shape item, int least = 0, int most = limits::modEntries);
/// A list of objects, each named by its first key, and no two alike.
Shape namedList(const QString &nameKey, Shape item);
/// A list of rows that begin with a number, or of objects with one under `key`, in rising order.
Shape rising(Shape list, const QString &key = {});

} // namespace hardstart::shape
