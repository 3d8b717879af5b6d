/* Multiplies two matrices with TensorFlow's C API, so that each 2.0 becomes 6.0.
   Usage: example [DEVICE], such as /gpu:0. The exit status is 1 for a wrong answer, and 2 for an error. */
#include <stdio.h>

#include "tensorflow/c/c_api.h"

enum { SIZE = 64 };

static TF_Output placeholder(TF_Graph* graph, const char* name, TF_Status* status) {
    TF_OperationDescription* description = TF_NewOperation(graph, "Placeholder", name);
    TF_SetAttrType(description, "dtype", TF_FLOAT);
    TF_Output output = {TF_FinishOperation(description, status), 0};
    return output;
}

static TF_Tensor* filled(float value) {
    const int64_t shape[] = {SIZE, SIZE};
    TF_Tensor* tensor = TF_AllocateTensor(TF_FLOAT, shape, 2, sizeof(float) * SIZE * SIZE);
    int i;
    for (i = 0; i < SIZE * SIZE; ++i)
        ((float*)TF_TensorData(tensor))[i] = value;
    return tensor;
}

static int failed(const TF_Status* status) {
    if (TF_GetCode(status) != TF_OK)
        fprintf(stderr, "error: %s\n", TF_Message(status));
    return TF_GetCode(status) != TF_OK;
}

int main(int argc, char** argv) {
    printf("version %s\n", TF_Version());
    TF_Status* status = TF_NewStatus();
    TF_Graph* graph = TF_NewGraph();
    const TF_Output inputs[] = {placeholder(graph, "x", status), placeholder(graph, "weights", status)};
    if (failed(status))
        return 2;
    TF_OperationDescription* description = TF_NewOperation(graph, "MatMul", "product");
    TF_AddInput(description, inputs[0]);
    TF_AddInput(description, inputs[1]);
    TF_SetDevice(description, argc > 1 ? argv[1] : "/cpu:0");
    const TF_Output product = {TF_FinishOperation(description, status), 0};
    if (failed(status))
        return 2;

    TF_SessionOptions* options = TF_NewSessionOptions();
    TF_Session* session = TF_NewSession(graph, options, status);
    if (failed(status))
        return 2;
    TF_Tensor* values[] = {filled(2.0f), filled(3.0f / SIZE)};
    TF_Tensor* result = NULL;
    TF_SessionRun(session, NULL, inputs, values, 2, &product, &result, 1, NULL, 0, NULL, status);
    if (failed(status))
        return 2;

    const float* numbers = (const float*)TF_TensorData(result);
    float answer = 6.0f;
    int i;
    for (i = 0; i < SIZE * SIZE; ++i) {
        if (numbers[i] != 6.0f)
            answer = numbers[i];
    }
    printf("2.0 -> %.1f\n", answer);

    TF_DeleteTensor(result);
    TF_DeleteTensor(values[0]);
    TF_DeleteTensor(values[1]);
    TF_DeleteSession(session, status);
    TF_DeleteSessionOptions(options);
    TF_DeleteGraph(graph);
    TF_DeleteStatus(status);
    return answer == 6.0f ? 0 : 1;
}
