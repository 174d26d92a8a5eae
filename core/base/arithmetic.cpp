#include "core/base/arithmetic.h"

#include "core/base/input_error.h"
#include "core/base/names.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <cmath>

namespace hardstart {
namespace {

class SumReader
{
    Q_DECLARE_TR_FUNCTIONS(Arithmetic)

public:
    SumReader(const QString &text, Quantity quantity, Unit bare)
        : m_text(text),
          m_rest(text.simplified().replace(u'−', '-').replace(u'×', '*').replace(u'÷', '/')),
          m_quantity(quantity), m_bare(std::move(bare))
    {
    }

    double run()
    {
        const double value = inSi(sum());
        if (!m_rest.isEmpty() || !std::isfinite(value))
            fail();
        return value;
    }

private:
    struct Term {
        double number = 0;
        std::optional<Unit> unit;
    };

    [[noreturn]] void fail() const
    {
        throw InputError(tr("%1 cannot be worked out").arg(inQuotes(m_text)));
    }

    double inSi(const Term &term) const
    {
        return Measure{term.number, term.unit.value_or(m_bare)}.value();
    }

    bool take(QStringView token)
    {
        if (!m_rest.startsWith(token, Qt::CaseInsensitive))
            return false;
        m_rest = m_rest.sliced(token.size()).trimmed();
        return true;
    }

    QString take(const QRegularExpression &pattern)
    {
        const QString found = pattern.match(m_rest).captured();
        take(found);
        return found;
    }

    /// What is added is a difference, so only the size of its unit counts.
    Term sum()
    {
        Term total = product();
        while (m_rest.startsWith('+') || m_rest.startsWith('-')) {
            const Term next = product();
            const Unit unit = total.unit.value_or(m_bare);
            total.number += next.number * next.unit.value_or(m_bare).scale / unit.scale;
            if (next.unit)
                total.unit = unit;
        }
        return total;
    }

    Term product()
    {
        Term total = power();
        for (;;) {
            const bool multiplies = take(u"*");
            if (!multiplies && !take(u"/"))
                return total;
            const Term next = power();
            if (next.unit && (total.unit || !multiplies))
                fail();
            total = {multiplies ? total.number * next.number : total.number / next.number,
                     total.unit ? total.unit : next.unit};
        }
    }

    Term power()
    {
        if (take(u"+"))
            return power();
        if (take(u"-")) {
            Term negated = power();
            negated.number = -negated.number;
            return negated;
        }
        Term base = operand();
        if (!take(u"^"))
            return base;
        const Term exponent = power();
        if (base.unit)
            fail();
        return {std::pow(base.number, exponent.number), exponent.unit};
    }

    Term operand()
    {
        static const QRegularExpression digits(R"(^[\d.,]+(?:[eE][+-]?\d+)?)");
        static const QRegularExpression symbol(
            R"(^[^\d\s+\-*/^()][^\s+\-*/^()]*(?:/\p{L}[^\s+\-*/^()]*)?)");
        Term term;
        const bool isRoot = take(u"sqrt") || take(u"√");
        if (take(u"(")) {
            term = sum();
            if (!take(u")"))
                fail();
        } else if (const QString number = take(digits); !number.isEmpty()) {
            term.number = parseValue(number, Quantity::Number);
        } else {
            fail();
        }
        const QString unit = take(symbol);
        if (term.unit && (isRoot || !unit.isEmpty()))
            fail();
        if (isRoot)
            term.number = std::sqrt(term.number);
        if (!unit.isEmpty())
            term.unit = parseMeasure("1 " + unit, m_quantity).unit;
        return term;
    }

    QString m_text;
    QString m_rest;
    Quantity m_quantity;
    Unit m_bare;
};

} // namespace

std::optional<double> workedOut(const QString &text, Quantity quantity, const Unit &bare)
{
    constexpr qsizetype longest = 100; // which also bounds the nesting
    static const QRegularExpression operation(R"([*×÷^(√]|\S\s*[+\-−/]\s*[\d.,(s√])");
    if (text.size() > longest || !text.contains(operation))
        return {};
    try {
        parseMeasure(text, quantity, bare); // as "1 1/2 in", "2e-3" and "5 m/s" are
        return {};
    } catch (const InputError &) {
        return SumReader(text, quantity, bare).run();
    }
}

} // namespace hardstart
