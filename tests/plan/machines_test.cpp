#include "base/files.h"
#include "resolve/container_image.h"
#include "support/gpu_machines.h"
#include "support/text_checks.h"

using namespace wheelwright;

namespace {

struct Distribution {
    const char* name;
    QString glibc;
    QString libstdcxx;
    QString binutils;
    QString gcc;
    QString python;
    QString clang;
};

const QList<Distribution> distributions{
    {"Ubuntu 18.04", "2.27", "3.4.25", "2.30", "7.5.0", "3.6.9", ""},
    {"RHEL 8", "2.28", "3.4.25", "2.30", "8.5.0", "3.6.8", ""},
    {"Ubuntu 20.04", "2.31", "3.4.28", "2.34", "9.4.0", "3.8.10", "10.0.0"},
    {"Debian 12", "2.36", "3.4.30", "2.40", "12.2.0", "3.11.2", "14.0.6"},
    {"Ubuntu 24.04", "2.39", "3.4.33", "2.42", "13.3.0", "3.12.3", "18.1.3"},
    {"Ubuntu 26.04", "2.43", "3.4.35", "2.46", "15.2.0", "3.14.3", "21.1.8"},
};

const QMap<QString, Cpu> processors{
    {"old x86-64", {"x86_64", "Core 2", {"sse2", "pni", "ssse3"}, 4}},
    {"new x86-64",
     {"x86_64",
      "Sapphire Rapids",
      {"sse2", "pni", "ssse3", "sse4_1", "sse4_2", "avx", "avx2", "fma", "f16c", "avx512f", "avx512bw",
       "avx512dq", "avx512vl", "avx512_fp16"},
      32}},
    {"aarch64", {"aarch64", "Neoverse N1", {"fp", "asimd"}, 16}},
    {"ppc64le", {"ppc64le", "POWER9", {"altivec"}, 16}},
};

const QStringList cards{"no GPU", "Pascal", "Ampere", "Blackwell", "ROCm"};

Machine machineOf(const Distribution& system, const QString& processor, const QString& card) {
    const QMap<QString, Gpu> gpus{{"Pascal", pascal}, {"Ampere", ampere}, {"Blackwell", blackwell}};
    Machine machine = gpus.contains(card) ? withGpus({gpus[card]}) : soundMachine();
    if (card == "ROCm")
        machine.libraries << Library{"rocm", "6.2.0", "/opt/rocm"};
    machine.cpu = processors[processor];
    machine.system.glibc = system.glibc;
    machine.system.libstdcxx = system.libstdcxx;
    machine.system.binutils = system.binutils;
    const QString native = machine.cpu.arch == "x86_64" ? "-march=native" : "-mcpu=native";
    machine.compilers = {{"gcc", system.gcc, "/usr/bin/gcc", "/usr/bin/g++", native}};
    if (!system.clang.isEmpty())
        machine.compilers << Compiler{"clang", system.clang, "/usr/bin/clang", "/usr/bin/clang++", native,
                                      {},      true};
    machine.pythons = {{system.python, "/usr/bin/python3", "system", true, "venv"}};
    return machine;
}

// The findings that would mean that the recommendation argues with itself.
QStringList objections(const Planned& planned) {
    static const QRegularExpression aboutOurChoice("compiler|clang|binutils|libstdcxx|^cud|^python-(version|"
                                                   "headers)|^bazel-version|answer|instructions");
    QStringList ids;
    for (const Finding& finding : planned.found) {
        if (finding.severity != Severity::Note && finding.id != "cuda-licence" &&
            finding.id.contains(aboutOurChoice))
            ids << finding.id;
    }
    return ids;
}

// From NVIDIA's and LLVM's own tables, so that a mistake in the recipes cannot hide itself.
QString flawOfGpuBuild(const Planned& planned, const QString& gpu) {
    const Setup& setup = planned.setup;
    const QString cuda = setup.fact("cuda.version");
    const QString listed = planned.configured("TF_CUDA_COMPUTE_CAPABILITIES") +
                           planned.configured("HERMETIC_CUDA_COMPUTE_CAPABILITIES");
    if (listed != gpu)
        return "capabilities " + listed;
    if (!inRange(cuda, gpu == "12.0" ? ">=12.8" : gpu == "8.6" ? ">=11.1" : "8..12"))
        return "CUDA " + cuda;
    if (gpu == "12.0" && !inRange(setup.fact("cudnn.version"), ">=9.7"))
        return "cuDNN " + setup.fact("cudnn.version");
    const QString version = setup.fact("compiler.version");
    if (gpu == "12.0" && setup.fact("TF_CUDA_CLANG") == "1" && inRange(version, "<20"))
        return "Clang " + version;
    const QString newestGcc = inRange(cuda, ">=12.8") ? "14" : inRange(cuda, ">=12.4") ? "13" : "12";
    if (setup.fact("compiler.family") == "gcc" && inRange(version, '>' + newestGcc))
        return "GCC " + version;
    return {};
}

QString flawOf(const Planned& planned, const QString& card) {
    QStringList own = objections(planned);
    // conda-forge has no GCC old enough for these, so the finding stands and its button leads to a container.
    if (planned.machine.cpu.arch == "ppc64le" && inRange(planned.setup.plan.tensorflow, "<=1.12") &&
        planned.fixed("compiler-version").container.image == generatedImage)
        own.removeAll("compiler-version");
    if (!own.isEmpty())
        return "objects to itself: " + own.join(' ');
    if (planned.blockers().size() > 1)
        return "several blockers: " + planned.blockers().join(' ');
    const Finding first = planned.found.value(0);
    if (hasBlocker(planned.found) && !first.fix && first.command.isEmpty())
        return "no way past " + first.id;
    if (planned.allSteps.isEmpty())
        return "no steps";
    if (planned.setup.fact("TF_NEED_CUDA") == "1")
        return flawOfGpuBuild(planned, planned.machine.graphics.gpus.value(0).capability);
    const Finding unused = planned.finding("gpu-unused");
    if (planned.severity("gpu-unused") != (card == "no GPU" ? "none" : "warning"))
        return "says of the GPU: " + unused.message.text();
    if (card != "no GPU" && card != "ROCm" && !unused.fix &&
        !unused.remedy.text().contains("cuda-toolkit-archive") &&
        planned.machine.cpu.arch != "ppc64le") // POWER's CUDA ends before Blackwell
        return "no way to the GPU";
    return {};
}

// Presses the one button that each finding has, as a user who wants the GPU would.
Planned afterPressingButtons(Planned planned) {
    for (int press = 0; press < 3; ++press) {
        const QString id = planned.blockers().value(0, "gpu-unused");
        if (!planned.finding(id).fix)
            break;
        const Plan plan = planned.fixed(id);
        const QString cuda = containerImage(plan, "x86_64", builtInCatalog()).cuda;
        planned = Planned(plan, cuda.isEmpty() ? planned.machine : insideImage(planned.machine, cuda));
    }
    return planned;
}

void addEveryRelease() {
    QTest::addColumn<QString>("version");
    for (const FactTable& release : builtInCatalog().releases)
        QTest::newRow(qPrintable(release.id)) << release["latest"];
}

} // namespace

// Every release against a spread of machines.
class MachinesTest : public QObject {
    Q_OBJECT

private slots:

    void theRecommendationIsConsistent_data() { addEveryRelease(); }

    // Any two of distribution, processor and card meet in some machine.
    void theRecommendationIsConsistent() {
        QFETCH(QString, version);
        QStringList flaws;
        for (qsizetype system = 0; system < distributions.size(); ++system) {
            for (qsizetype card = 0; card < cards.size(); ++card) {
                const QString processor = processors.keys()[(system + card) % processors.size()];
                const Planned planned(Plan{version},
                                      machineOf(distributions[system], processor, cards[card]));
                if (const QString flaw = flawOf(planned, cards[card]); !flaw.isEmpty())
                    flaws << QStringList{distributions[system].name, processor, cards[card], flaw}.join(", ");
            }
        }
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join('\n')));
    }

    void theButtonsLeadToAGpuBuild_data() { addEveryRelease(); }

    void theButtonsLeadToAGpuBuild() {
        QFETCH(QString, version);
        for (const Gpu& gpu : {pascal, ampere, blackwell}) {
            const Planned planned = afterPressingButtons(Planned(Plan{version}, withGpus({gpu})));
            QCOMPARE(planned.blockers(), QStringList());
            QCOMPARE(planned.configured("TF_NEED_CUDA"), "1");
            QCOMPARE(planned.setup.fact("capabilities.highest"), gpu.capability);
            if (gpu.capability == pascal.capability)
                QCOMPARE(planned.setup.plan.tensorflow, version);
        }
    }
};

QTEST_GUILESS_MAIN(MachinesTest)
#include "machines_test.moc"
