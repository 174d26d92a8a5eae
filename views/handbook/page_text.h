#pragma once

#include "core/parts/catalogue.h"

/// The handbook's HTML. Every argument is plain text.
namespace hardstart::pagetext {

QString styleSheet();
QString heading(const QString &text);
QString link(const QString &page, const QString &text);
QString key(const QString &text);

/// `failure` is what can go wrong beyond bursting, melting and overspeed, which it knows.
QString ofPart(const PartType &type, const QString &failure, const Catalogue &catalogue);
QString ofFluid(FluidId fluid, const QString &about, const FluidTable &fluids);
QString ofPipes(const Catalogue &catalogue);

} // namespace hardstart::pagetext
