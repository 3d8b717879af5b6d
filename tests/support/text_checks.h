#pragma once

#include <QTest>

// Like QVERIFY(text.contains(part)), but a failure shows the text.
#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable("in: " + QString(text)))
#define VERIFY_LACKS(text, part) QVERIFY2(!QString(text).contains(part), qPrintable("in: " + QString(text)))
