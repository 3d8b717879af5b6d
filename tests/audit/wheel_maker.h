#pragma once

#include "base/error.h"
#include "base/files.h"
#include "support/run_command.h"
#include "support/sandbox.h"

namespace wheelwright {

// As it was pasted from a virtual machine with SSE3 and nothing later.
inline const QByteArray oldServerFlags =
    "flags:  fpu vme de pse tsc msr pae mce cx8 apic sep mtrr pge mca cmov pat pse36 clflush mmx fxsr sse \n"
    "sse2 ss syscall nx lm constant_tsc rep_good nopl eagerfpu pni cx16 hypervisor lahf_lm\n";

// A real wheel of one package, whose import calls start() in its library.
class WheelMaker {
public:
    explicit WheelMaker(const Sandbox& sandbox, QString package = "probe")
        : m_sandbox(sandbox), m_package(std::move(package)) {
        add(m_package + "-1.0.dist-info/METADATA", "Name: " + m_package.toUtf8() + "\nVersion: 1.0\n");
        add(m_package + "/__init__.py",
            "import ctypes, os\nctypes.CDLL(os.path.dirname(__file__) + '/libkernels.so').start()\n");
    }

    QString add(const QString& name, const QByteArray& content) const {
        return m_sandbox.write("tree/" + name, content);
    }

    QString library() const { return m_sandbox.path("tree/" + m_package + "/libkernels.so"); }

    void compile(const QByteArray& source, const QStringList& flags = {}, const QString& to = {}) const {
        run(QStringList{"gcc", "-shared", "-fPIC", "-O1", "-march=x86-64",
                        m_sandbox.write("kernels.c", source), "-o", to.isEmpty() ? library() : to} +
            flags);
    }

    QString pack(const QString& tags = "py3-none-linux_x86_64") const {
        QString wheel = m_sandbox.path("a folder/" + m_package + "-1.0-" + tags + ".whl");
        makeFolder(m_sandbox.path("a folder"));
        QFile::remove(wheel);
        run({"zip", "-qr", wheel, "."});
        return wheel;
    }

private:
    void run(const QStringList& command) const {
        if (const CommandResult result = runCommand(command, m_sandbox.path("tree")); result.status != 0)
            throw Error(result.all());
    }

    const Sandbox& m_sandbox;
    QString m_package;
};

} // namespace wheelwright
