#pragma once

#include "guide/goal.h"

namespace wheelwright {

// The contents of recipes/guide, which help a user to choose and never change a build by themselves.
// docs/wizard.md explains each key.
struct Guide {
    // How far a release has been proven.
    struct Level {
        QString id;
        QString label;
        QString help;
    };

    struct Proof {
        QString id; // of the release
        QString cpu;
        QString gpu;
    };

    // Why the official wheel would not do.
    struct WheelObstacle : Entry {
        QString label;
    };

    struct FieldHint {
        QString id; // the field's name
        bool first = false;
        QString words;
    };

    struct Feature : Entry {
        QString answer;              // the fact of its question or option
        std::optional<int> permille; // of the work of compiling, where that is known
        std::optional<bool> lean;    // the answer in a smaller and quicker build
    };

    struct DownloadPart : Entry {
        int megabytes = 0;
        QString label; // names a large part whose size is not known
    };

    // A site that Bazel downloads from.
    struct Site : Entry {
        QString url;
    };

    struct Cure {
        QString id;
        Goal goal = Goal::None;
        QStringList diagnoses;
    };

    QList<Level> levels;
    QList<Proof> proofs;
    QList<WheelObstacle> wheelObstacles;
    QList<FieldHint> fields;
    QList<Feature> features;
    QList<DownloadPart> downloadParts;
    QList<Site> sites;
    QList<Cure> cures;

    // The built-in files, then those under `userFolder`. Throws an Error for a faulty one.
    static Guide load(const QString& userFolder, const Catalog& catalog);

    const Level& proofOf(const QString& release, bool onGpu) const;
    // The goal of the build that would cure this diagnosis, or None.
    Goal cureFor(const QString& diagnosis) const;
};

} // namespace wheelwright
