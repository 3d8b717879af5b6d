#pragma once

#include <QObject>
#include <QUrl>

#include <functional>

namespace wheelwright {

// Asks a site for the head of its first page, through the proxy that a download would take, and sends no
// password of the settings. `done` gets why there was no answer, or nothing: any HTTP status is an answer.
// It is not called once `context` is gone.
void probeSite(const QUrl& site, QObject* context, const std::function<void(const QString& problem)>& done);

using SiteProbe = std::function<decltype(probeSite)>;

} // namespace wheelwright
