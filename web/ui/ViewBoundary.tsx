import { Component, Suspense } from 'react';
import type { ReactNode } from 'react';

/** A view's code did not arrive. Browsers remember a failed import, so only a reload tries again. */
export class ViewLoadError extends Error {}

export function Loading({ children = 'Loading…' }: { children?: ReactNode }): ReactNode {
  return (
    <p className="view-message soft" role="status">
      {children}
    </p>
  );
}

interface Props {
  /** A failure is forgotten when this changes. */
  resetKey?: string;
  children: ReactNode;
}

interface State {
  error: Error | undefined;
  resetKey: string | undefined;
}

/** Shows whatever a view throws, with a retry that mounts the view afresh. */
export class ViewBoundary extends Component<Props, State> {
  override state: State = { error: undefined, resetKey: this.props.resetKey };

  static getDerivedStateFromError(error: Error): Partial<State> {
    return { error };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State | null {
    return resetKey === state.resetKey ? null : { error: undefined, resetKey };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return <Suspense fallback={<Loading />}>{this.props.children}</Suspense>;
    const retry = (): void => {
      if (error instanceof ViewLoadError) location.reload();
      else this.setState({ error: undefined });
    };
    return (
      <div className="view-message" role="alert">
        <h2>This view stopped.</h2>
        <p>{error.message}</p>
        <button type="button" className="primary" onClick={retry}>
          Try again
        </button>
      </div>
    );
  }
}
