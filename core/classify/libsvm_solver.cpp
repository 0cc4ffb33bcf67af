#include "core/base/numbers.h"
#include "core/classify/two_class_svm.h"

#include <svm.h>

namespace stylomap {

double solveWithLibsvm(const TwoClassProblem& problem, double* coefficients) {
    static std::once_flag silenced;
    std::call_once(silenced, [] { svm_set_print_string_function([](const char*) {}); });

    // libsvm caches its kernel in single precision, so the points are moved to lie around the origin.
    const int count = countOf(problem.points);
    std::vector<double> toCentre(count);
    for (int i = 0; i < count; ++i) {
        for (const int other : problem.points) {
            toCentre[i] += problem.gram(problem.points[i], other) / count;
        }
    }
    const double atCentre = meanOf(toCentre);

    // A precomputed row starts with its own number, from 1, and ends with index -1.
    std::vector<svm_node> nodes;
    nodes.reserve(static_cast<size_t>(count) * (count + 2));
    std::vector<svm_node*> rows(count);
    std::vector<double> labels(count);
    for (int i = 0; i < count; ++i) {
        rows[i] = &nodes.emplace_back(svm_node{0, i + 1.0});
        for (int j = 0; j < count; ++j) {
            nodes.push_back({j + 1, problem.gram(problem.points[i], problem.points[j]) -
                                        (toCentre[i] + toCentre[j]) + atCentre});
        }
        nodes.push_back({-1, 0});
        labels[i] = problem.label(i);
    }
    svm_parameter parameters{};
    parameters.svm_type = C_SVC;
    parameters.kernel_type = PRECOMPUTED;
    parameters.cache_size = 100;
    parameters.eps = 1e-6; // any finer is below the rounding of its kernel, and may never be reached
    parameters.C = problem.cost;
    parameters.shrinking = 1;
    const svm_problem training{count, labels.data(), rows.data()};
    svm_model* model = svm_train(&training, &parameters);

    std::fill_n(coefficients, count, 0.0);
    double bias = -model->rho[0];
    for (int vector = 0; vector < model->l; ++vector) {
        const int point = model->sv_indices[vector] - 1;
        coefficients[point] = model->sv_coef[0][vector];
        bias -= coefficients[point] * toCentre[point];
    }
    svm_free_and_destroy_model(&model);
    return bias;
}

} // namespace stylomap
