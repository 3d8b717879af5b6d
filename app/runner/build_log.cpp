#include "runner/build_log.h"

#include "artifact/wheel.h"
#include "base/output.h"

#include <algorithm>

namespace wheelwright {
namespace {

// The length of the text before a record of verify_*.py's or audit_*.py's, or before the first part of one.
// The wheel may have left a line of its own unfinished, so a whole mark counts anywhere.
qsizetype lengthBeforeRecord(const QByteArray& line, bool isWholeLine) {
    for (const QByteArray& mark : {QByteArrayLiteral("VERIFIED {\""), QByteArrayLiteral("TRIAL {\"")}) {
        if (const qsizetype at = line.indexOf(mark); at >= 0)
            return at;
        if (isWholeLine && mark.startsWith(line))
            return 0;
    }
    return line.size();
}

// This is not translated, like the rest of the log. The audit's findings are in the report.
QByteArray logLineFor(const QByteArray& record) {
    const auto check = parseVerification(QString::fromUtf8(record));
    if (!check)
        return record.startsWith("TRIAL {") ? QByteArray() : record;
    return ((check->passed ? "VERIFIED " : "NOT VERIFIED ") + check->check + ": " + check->detail + '\n')
        .toUtf8();
}

} // namespace

BuildLog::BuildLog(const QString& path, QByteArrayList secrets, LineSplitter::Handler onLine)
    : m_file(path), m_secrets(std::move(secrets)), m_lines(std::move(onLine)) {
    // The longest come first, or a secret that contains another would be only partly hidden.
    std::ranges::sort(m_secrets, std::greater(), &QByteArray::size);
}

void BuildLog::write(const QByteArray& chunk) {
    m_held += chunk;
    for (const QByteArray& secret : std::as_const(m_secrets))
        m_held.replace(secret, "***");
    qsizetype keep = 0;
    for (const QByteArray& secret : std::as_const(m_secrets)) {
        for (qsizetype length = secret.size() - 1; length > keep; --length) {
            if (m_held.endsWith(secret.first(length)))
                keep = length;
        }
    }
    filterRecords(m_held.chopped(keep));
    m_held = m_held.last(keep);
}

void BuildLog::writeCommand(const QString& surroundings, const QString& command) {
    endLine();
    if (std::exchange(m_surroundings, surroundings) != surroundings)
        write("# In " + surroundings.toUtf8() + '\n');
    write((loggedPrompt + command + '\n').toUtf8());
}

void BuildLog::endLine() {
    filterRecords(std::exchange(m_held, {}));
    if (m_midLine || !m_record.isEmpty())
        filterRecords("\n");
}

// A line that is not ours is stored at once, even in part, since it may be a question that awaits its answer.
void BuildLog::filterRecords(const QByteArray& bytes) {
    QByteArray kept;
    bool isMidLine = m_midLine;
    for (qsizetype from = 0; from < bytes.size();) {
        const qsizetype end = bytes.indexOf('\n', from);
        const qsizetype next = end < 0 ? bytes.size() : end + 1;
        const QByteArray line = std::exchange(m_record, {}) + bytes.sliced(from, next - from);
        const qsizetype plain = lengthBeforeRecord(line, !isMidLine);
        kept += line.first(plain);
        if (end < 0)
            m_record = line.sliced(plain);
        else if (plain < line.size())
            kept += (plain > 0 || isMidLine ? "\n" : "") + logLineFor(line.sliced(plain));
        isMidLine = false;
        from = next;
    }
    store(kept);
    m_lines.feed(bytes);
}

void BuildLog::store(const QByteArray& bytes) {
    if (bytes.isEmpty())
        return;
    m_file.write(bytes);
    m_midLine = !bytes.endsWith('\n');
    printOut(bytes);
}

} // namespace wheelwright
