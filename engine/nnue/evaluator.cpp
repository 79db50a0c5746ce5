#include "nnue/evaluator.hpp"

namespace vancura::nnue {

bool Evaluator::is_exact(const Position& position, Color side) {
    const int blocks = network_->blocks();
    std::vector<Block> sum(network_->hidden_bias(), network_->hidden_bias() + blocks);
    const Viewpoint viewpoint = network_->viewpoint(side, position.king(side));
    network_->with_rows([&](auto table) {
        viewpoint.for_each_input(position, position.occupied(), [&](int input) {
            Kernels<cpu::Portable>::update(sum.data(), sum.data(), std::array{table[input]}, Rows<0>{},
                                           blocks);
        });
    });
    return std::equal(sum.begin(), sum.end(), accumulator(top_, side));
}

int evaluate(const SharedNetwork& network, const Position& position, CpuLevel level) {
    Evaluator evaluator(network, 0);
    return with_cpu(level, [&]<class Cpu>(Cpu) {
        evaluator.reset<Cpu>(position);
        return evaluator.evaluate<Cpu>(position);
    });
}

}  // namespace vancura::nnue
