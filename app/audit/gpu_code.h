#pragma once

#include <QStringList>

#include <compare>
#include <optional>
#include <set>

namespace wheelwright {

// The compute capability that some GPU code was compiled for.
struct GpuArchitecture {
    // Which later cards can use the code: all that the usual rules allow, those with the same major
    // number (as for sm_100f), or none (as for sm_90a).
    enum class Reach { Usual, Family, Exact };

    int number = 0; // 86 for 8.6
    Reach reach = Reach::Usual;

    auto operator<=>(const GpuArchitecture&) const = default;
};

struct GpuCode {
    std::set<GpuArchitecture> sass; // machine code
    std::set<GpuArchitecture> ptx;  // which the driver compiles when it is first used

    bool isEmpty() const { return sass.empty() && ptx.empty(); }
};

// From the worst to the best.
enum class GpuSupport { None, ByPtx, Native };

// Takes a library's .nv_fatbin section. Whatever is damaged in it is passed over.
GpuCode readFatBinaries(QByteArrayView section);

// `card` is a capability as GpuArchitecture::number has it.
GpuSupport supportFor(int card, const GpuCode& code);

// 86 for "8.6", "86", "sm_86" and "compute_86". Nothing for other text, such as a card's name.
std::optional<int> capabilityNumber(const QString& text);

// "8.6", "9.0a"
QString nameOf(const GpuArchitecture& architecture);
QStringList namesOf(const std::set<GpuArchitecture>& architectures);

} // namespace wheelwright
