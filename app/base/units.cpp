#include "base/units.h"

#include "base/error.h"
#include "base/translations.h"

namespace wheelwright {

QString sizeText(qint64 bytes) {
    return textLocale().formattedDataSize(bytes, 1);
}

QString durationText(qint64 milliseconds) {
    const qint64 seconds = milliseconds / 1000;
    if (seconds < 60)
        return Tr::tr("%1 s").arg(seconds);
    if (seconds < 3600)
        return Tr::tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60);
    return Tr::tr("%1 h %2 min").arg(textLocale().toString(seconds / 3600)).arg(seconds / 60 % 60);
}

} // namespace wheelwright
