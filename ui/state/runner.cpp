#include "ui/state/runner.h"

#include "core/base/error.h"

#include <QThreadPool>
#include <QtConcurrentRun>

#include <cmath>

namespace stylomap {
namespace {

/// With room for many: a short job must not queue behind a translation that takes an hour.
QThreadPool* runnerPool() {
    static QThreadPool pool;
    pool.setMaxThreadCount(64);
    return &pool;
}

} // namespace

Runner::Runner(QObject* parent) : QObject(parent) {
    m_ticks.setInterval(100);
    connect(&m_ticks, &QTimer::timeout, this, &Runner::changed);
}

Runner::~Runner() {
    m_job.cancel();
    for (QFuture<void>& future : m_futures) {
        future.waitForFinished();
    }
}

void Runner::launch(const QString& label,
                    const std::function<std::function<void()>(const Job&, const Post&)>& work) {
    m_job.cancel();
    m_share = std::make_shared<std::atomic<double>>(0);
    m_job = Job(0, [share = m_share](double done) { *share = done; });
    const Post post = [this, generation = ++m_generation](std::function<void()> call) {
        QMetaObject::invokeMethod(
            this,
            [this, generation, call = std::move(call)] {
                if (generation == m_generation) {
                    call();
                }
            },
            Qt::QueuedConnection);
    };
    m_futures.removeIf([](const QFuture<void>& future) { return future.isFinished(); });
    m_futures.append(QtConcurrent::run(runnerPool(), [this, work, job = m_job, post] {
        std::function<void()> deliver;
        try {
            deliver = work(job, post);
        } catch (...) { // a cancelled job's generation has passed, so this is not heard of
            deliver = [this, error = std::current_exception()] { emit failed(messageOf(error), error); };
        }
        post([this, deliver] {
            finish();
            deliver();
        });
    }));
    m_label = label;
    m_running = true;
    m_clock.start();
    m_ticks.start();
    emit changed();
}

void Runner::cancel() {
    m_job.cancel();
    if (m_running) {
        finish();
    }
}

void Runner::finish() {
    ++m_generation;
    m_running = false;
    m_ticks.stop();
    emit changed();
}

int Runner::secondsLeft() const {
    const auto elapsed = static_cast<double>(m_clock.elapsed());
    return share() < 0.01 || elapsed < 300
               ? -1
               : static_cast<int>(std::ceil(elapsed * (1 - share()) / share() / 1000));
}

} // namespace stylomap
