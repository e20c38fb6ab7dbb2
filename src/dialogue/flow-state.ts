export interface FlowState {
  name: string;
}
